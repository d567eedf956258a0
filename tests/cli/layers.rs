use std::fs;
use std::path::{Path, PathBuf};

use crate::support::project;

const LAYERS: [&str; 10] = [
    "cli", "play", "serve", "view", "app", "sheets", "exchange", "store", "stats", "rules",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn imports_point_one_way_and_each_library_keeps_to_its_place() {
    for file in sources(&project("src")) {
        let (text, home) = (
            fs::read_to_string(&file).unwrap(),
            file.strip_prefix(project("src"))
                .unwrap()
                .iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap(),
        );
        for above in LAYERS.iter().take_while(|&&layer| layer != home) {
            assert!(
                !text.contains(&format!("crate::{above}")),
                "{} imports {above}",
                file.display()
            );
        }
        for (library, place) in [
            ("chrono::", "calendar.rs"),
            ("rusqlite", "store"),
            ("clap::", "cli"),
        ] {
            assert!(
                home == place || !text.contains(library),
                "{} uses {library}",
                file.display()
            );
        }
    }
}

/// `a::{b, c::{d}}` is `a::b` and `a::c::d`.
fn paths_in(import: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in import.split_inclusive(['{', '}', ',']) {
        let path = prefixes.concat() + piece.trim_end_matches(['{', '}', ',']).trim();
        if piece.ends_with('{') {
            prefixes.push(piece.trim_end_matches('{').trim().to_owned());
        } else {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// The files that `file` imports from by their own names. A `mod.rs` is one, unless `file` lies
/// in its folder.
fn imported_by(file: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let imports = text
        .split("\nuse ")
        .skip(1)
        .map(|rest| rest.split(';').next().unwrap());
    let mut files = Vec::new();
    for path in imports.flat_map(paths_in) {
        let mut place = file.with_extension("");
        if place.ends_with("mod") {
            place.pop();
        }
        for step in path.split("::") {
            place = match step {
                "crate" => project("src"),
                "super" => place.parent().unwrap().to_owned(),
                name => place.join(name),
            };
            files.extend(Some(place.with_extension("rs")).filter(|it| it.exists()));
            if place.is_dir() && !file.starts_with(&place) {
                files.push(place.join("mod.rs"));
            }
        }
    }
    files
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = sources(&project("src")).into_iter();
    let files = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
    let mut left = Vec::from_iter(files.map(|file| (imported_by(&file), file)));
    assert!(left.iter().any(|(imports, _)| !imports.is_empty()));
    // Whatever imports nothing that is left is in no circle.
    loop {
        let names = Vec::from_iter(left.iter().map(|(_, file)| file.clone()));
        left.retain(|(imports, _)| imports.iter().any(|import| names.contains(import)));
        if left.len() == names.len() {
            assert_eq!(names, Vec::<PathBuf>::new());
            break;
        }
    }
}
