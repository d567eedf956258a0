//! Runs the `console` blocks of the README and the docs. Each page has a fresh database.
//! `$ cat FILE` writes the lines under it to that file, and `...` stands for any lines.

use std::fs;

use crate::support::*;

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([line, shown @ ..], [same, printed @ ..]) => line == same && matches(shown, printed),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn run_page(page: &str) -> usize {
    let mut laptop = Laptop::new();
    laptop.set("COLUMNS", "80");
    let blocks = page
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    for example in &examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        if let Some(file) = line.strip_prefix("cat ") {
            laptop.write(file, shown);
            continue;
        }
        let ran = laptop.run(line.strip_prefix("scorepad").unwrap());
        let printed = ran.err + &ran.out;
        assert_eq!(
            ran.code,
            i32::from(shown.starts_with("error:")),
            "`{line}`: {printed}"
        );
        // An example with no output under it only has to succeed.
        let [shown, actual] =
            [shown, &printed].map(|text| text.trim_end().lines().collect::<Vec<_>>());
        assert!(
            shown.is_empty() || matches(&shown, &actual),
            "`{line}` prints:\n{printed}"
        );
    }
    examples.len()
}

fn pages() -> Vec<std::path::PathBuf> {
    let docs = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([project("README.md")])
        .collect()
}

#[test]
fn the_examples_run_and_print_what_they_show() {
    assert!(
        pages()
            .iter()
            .map(|page| run_page(&fs::read_to_string(page).unwrap()))
            .sum::<usize>()
            > 30
    );
}

#[test]
fn links_lead_to_files_that_exist() {
    for page in pages() {
        for link in fs::read_to_string(&page)
            .unwrap()
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                page.parent().unwrap().join(link).exists(),
                "{} links to {link}",
                page.display()
            );
        }
    }
}
