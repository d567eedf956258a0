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
