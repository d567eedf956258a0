name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            target: x86_64-unknown-linux-musl
          - os: macos-latest
            target: aarch64-apple-darwin
          - os: macos-latest
            target: x86_64-apple-darwin
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            # So that it needs no Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: rustup toolchain install 1.95 --profile minimal --target ${{ matrix.target }}
      - run: cargo +1.95 build --release --locked --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            target/${{ matrix.target }}/release/scorepad
            target/${{ matrix.target }}/release/scorepad.exe
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: built
      - name: Gather the notices of the crates that are built in
        run: |
          rustup toolchain install 1.95 --profile minimal
          cargo +1.95 install --locked --features cli cargo-about@0.9.3
          cargo +1.95 about generate --locked -c .github/notices/about.toml \
            -o NOTICES.txt .github/notices/notices.hbs
      - name: Pack each program with the manual
        run: |
          chmod +x built/*/scorepad
          built/x86_64-unknown-linux-musl/scorepad man > scorepad.1
          mkdir packed
          cd built
          for target in *; do
            name="scorepad-$GITHUB_REF_NAME-$target"
            mv "$target" "$name"
            cp -r ../README.md ../CHANGELOG.md ../NOTICES.txt ../docs ../completions ../scorepad.1 "$name"
            case "$target" in
              *windows*) zip -qr "../packed/$name.zip" "$name" ;;
              *) tar -czf "../packed/$name.tar.gz" "$name" ;;
            esac
          done
          cd ../packed
          sha256sum -- scorepad-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" packed/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
