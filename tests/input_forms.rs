//! Files as people save them, end to end through the command.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn run(arguments: &str, file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bitsweep"));
    command
        .args(arguments.split(' '))
        .arg(file)
        .output()
        .unwrap()
}

fn run_on(arguments: &str, input: &[u8]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input).unwrap();
    run(arguments, file.path())
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

/// The rows of `cases.tsv`: file, arguments, standard output, exit code, part of standard error.
fn cases() -> Vec<[String; 5]> {
    let table = fs::read_to_string(format!("{INPUTS}/cases.tsv")).unwrap();
    let row = |line: &str| {
        line.split('\t')
            .map(String::from)
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    };
    table.lines().skip(1).map(row).collect()
}

#[track_caller]
fn assert_gives(output: &Output, [file, _, stdout, code, stderr]: &[String; 5], how: &str) {
    let context = format!("{file} {how}: {}", text(&output.stderr));
    let due = if stdout.is_empty() {
        String::new()
    } else {
        stdout.replace('/', "\n") + "\n"
    };
    assert_eq!(text(&output.stdout), due, "{context}");
    assert_eq!(output.status.code(), code.parse().ok(), "{context}");
    assert!(text(&output.stderr).contains(stderr), "{context}");
    assert_eq!(
        output.stderr.is_empty(),
        code == "0" && stderr.is_empty(),
        "{context}"
    );
}

#[test]
fn every_sample_gives_its_listed_result() {
    let cases = cases();
    for case in &cases {
        assert_gives(
            &run(&case[1], &Path::new(INPUTS).join(&case[0])),
            case,
            "as it is",
        );
    }
    for entry in fs::read_dir(INPUTS).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_listed = cases.iter().any(|case| case[0] == name);
        assert!(
            is_listed || name == "cases.tsv" || name.starts_with('.'),
            "{name} has no row"
        );
    }
}

#[test]
fn the_way_a_sample_is_saved_changes_nothing() {
    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 11] = [
        ("with CRLF", |text| text.replace('\n', "\r\n").into()),
        ("with CR", |text| text.replace('\n', "\r").into()),
        ("with a byte-order mark", |text| {
            format!("\u{feff}{text}").into()
        }),
        ("in marked UTF-16", |text| {
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)
        }),
        ("in unmarked UTF-16", |text| utf16(text, u16::to_le_bytes)),
        ("with trailing spaces", |text| {
            text.replace('\n', "  \n").into()
        }),
        ("with no-break spaces", |text| {
            text.replace(' ', "\u{a0}").into()
        }),
        ("without the last line break", |text| text.trim_end().into()),
        ("between empty rows", |text| {
            format!("\n;;\n{text}\n;;\n\n").into()
        }),
        ("with trailing separators", |text| {
            text.replace('\n', ",\n").into()
        }),
        ("in a code fence", |text| {
            format!("```text\n{}\n```\n", text.trim_end()).into()
        }),
    ];
    for case in cases().iter().filter(|case| case[3] != "2") {
        let bytes = fs::read(Path::new(INPUTS).join(&case[0])).unwrap();
        // Samples that are in another encoding already stay as they are.
        let Some(clean) = String::from_utf8(bytes)
            .ok()
            .filter(|text| !text.contains(['\r', '\0']))
        else {
            continue;
        };
        for (how, save) in ways {
            assert_gives(&run_on(&case[1], &save(&clean)), case, how);
        }
        if !case[0].contains("title") && !clean.starts_with('#') {
            let titled = format!("My best puzzles, part 2\n{clean}");
            assert_gives(&run_on(&case[1], titled.as_bytes()), case, "with a title");
        }
    }
}

#[test]
fn moves_keep_the_spelling_of_the_input() {
    for (board, moves) in [
        ("🟥🟦🟩\n", "2 🟦 🟩\n"),
        ("Синий красный СИНИЙ\n", "2 красный Синий\n"),
        ("aAa\n", "2 A a\n"),
        ("0;10;200;10\n0;10;200;10\n", "3 10 200 10\n"),
    ] {
        assert_eq!(
            text(&run_on("flood --moves", board.as_bytes()).stdout),
            moves
        );
    }
    assert_eq!(
        text(&run_on("flood --moves", b"rot gr\xfcn rot\n").stdout),
        "2 grün rot\n"
    );
}

#[test]
fn an_error_names_the_file_and_the_line() {
    let output = run("flood", &Path::new(INPUTS).join("bad-short-row.txt"));
    assert!(text(&output.stderr).contains("bad-short-row.txt:2: row has 2 cells, expected 3"));
}

#[test]
fn an_empty_input_is_an_error_unless_its_form_is_given() {
    for command in ["flood", "escape"] {
        assert_eq!(run_on(command, b"\n").status.code(), Some(2));
        let output = run_on(&format!("{command} --format judge"), b"\n");
        assert!(output.status.success() && output.stdout.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    for command in ["flood", "escape"] {
        let output = run(command, Path::new("/dev/zero"));
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains("/dev/zero:1: found a zero byte"));
    }
}
