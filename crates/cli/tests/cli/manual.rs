//! Runs the `console` blocks of README.md and docs/*.md.
//!
//! A line that starts with `$ ` is a command, and the lines up to the next are what it prints, on
//! both streams. A command goes on through a here-document that ends with `EOF`. In the output,
//! ` ... ` between spaces or line ends stands for any text. A page's commands share a folder. One
//! that fails must print something, and `$?` is its status in the next. A block fenced as
//! `console,no-run` is skipped.

use std::fs;
use std::path::Path;

use crate::Folder;

#[derive(Debug, Default, PartialEq)]
struct Snippet {
    line: usize,
    command: String,
    output: String,
}

fn snippets(page: &str) -> Vec<Snippet> {
    let (mut found, mut lines) = (Vec::new(), page.lines().zip(1..));
    while lines.any(|(line, _)| line.trim() == "```console") {
        let mut block = lines.by_ref().take_while(|(line, _)| line.trim() != "```").peekable();
        while let Some((first, line)) = block.next() {
            let mut command = first.strip_prefix("$ ").expect(first).to_owned();
            while command.contains("<<") && !command.ends_with("\nEOF") {
                command = format!("{command}\n{}", block.next().expect(first).0);
            }
            let mut output = String::new();
            while let Some((printed, _)) = block.next_if(|(next, _)| !next.starts_with("$ ")) {
                output = output + printed + "\n";
            }
            found.push(Snippet { line, command, output });
        }
    }
    found
}

/// Compares word by word, so that the dots in a row of a board are no wildcard.
fn matches(expected: &str, printed: &str) -> bool {
    let words = |text| -> Vec<&str> { str::split_inclusive(text, [' ', '\n']).collect() };
    fn from_start(expected: &[&str], printed: &[&str]) -> bool {
        match expected {
            [] => printed.is_empty(),
            ["... " | "...\n", rest @ ..] => {
                (0..=printed.len()).any(|skipped| from_start(rest, &printed[skipped..]))
            }
            [word, rest @ ..] => printed.first() == Some(word) && from_start(rest, &printed[1..]),
        }
    }
    from_start(&words(expected), &words(printed))
}

#[test]
#[cfg_attr(windows, ignore)]
fn the_manual_shows_what_the_command_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let (mut commands, mut differences) = (0, String::new());
    for page in pages.chain([root.join("README.md")]) {
        let (folder, mut status) = (Folder::new(), 0);
        for Snippet { line, command, output } in snippets(&fs::read_to_string(&page).unwrap()) {
            let ended = folder.run(&format!("exec 2>&1; (exit {status}); {command}"));
            (status, commands) = (ended.status, commands + 1);
            if !matches(&output, &ended.out) || status != 0 && output.is_empty() {
                let page = page.display();
                differences += &format!("{page}:{line}: $ {command}\n{}[{status}]\n\n", ended.out);
            }
        }
    }
    assert!(commands > 0);
    assert!(differences.is_empty(), "these print something else:\n\n{differences}");
}

#[test]
fn the_runner_tells_right_from_wrong() {
    assert!(matches("in ... s\n...\nend\n", "in 1.5 s\nand\nso on\nend\n"));
    assert!(!matches("92\n", "921\n") && !matches("92\n", "92\n93\n"));
    assert!(!matches("...Q\n", "..Q.\n") && !matches("...\nend\n", "start\n"));
    let page = "```console,no-run\n$ never\n```\n```console\n$ cat <<EOF\n$ a\nEOF\nb\n```";
    let (command, output) = ("cat <<EOF\n$ a\nEOF".into(), "b\n".into());
    assert_eq!(snippets(page), [Snippet { line: 5, command, output }]);
}
