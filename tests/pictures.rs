//! `--show` and `--svg` end to end, and the stories of `bitsweep::picture`.

#[allow(dead_code)]
#[path = "cli/command.rs"]
mod command;
mod reference;

use std::fs;

use bitsweep::generate::Boards;
use bitsweep::picture::{Colors, PictureError, Story};
use bitsweep::{Game, Neighbors};
use command::{bitsweep, run_command, run_in};
use reference::{Board, Rules};
use roxmltree::{Document, Node};

const WORDS: &str = "red blue green\nblue blue green\n";
const MAZE: &str = "#####\n#S.E#\n#####\n";

fn show(arguments: &str, input: &str, variables: &[(&str, &str)]) -> String {
    let mut command = bitsweep(&format!("{arguments} --show"));
    for name in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    run_command(command.envs(variables.iter().copied()), input).success()
}

fn svg(arguments: &str, input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, &format!("{arguments} --svg out.svg"), input).success();
    fs::read_to_string(folder.path().join("out.svg")).unwrap()
}

fn of_class<'a>(picture: &'a Document, class: &str) -> Vec<Node<'a, 'a>> {
    let nodes = picture.descendants();
    nodes
        .filter(|node| node.attribute("class") == Some(class))
        .collect()
}

fn texts(picture: &Document, class: &str) -> Vec<String> {
    let text = |node: Node| {
        let parts = node.descendants().filter(Node::is_text);
        parts.filter_map(|part| part.text()).collect()
    };
    of_class(picture, class).into_iter().map(text).collect()
}

#[test]
fn a_piped_flood_is_drawn_in_plain_characters() {
    let expected = "\
R red       B blue      G green     · flooded

start      1: blue    2: green
· B G      · · G      · · ·
B B G      · · G      · · ·
";
    let drawing = show("flood", WORDS, &[]);
    assert!(drawing.contains(expected), "{drawing}");
}

#[test]
fn a_piped_escape_is_drawn_in_plain_characters() {
    let expected = "\
start        1: east      2: east
##########   ##########   ##########
##o   E ##   ##  o E ##   ##    E ##
##########   ##########   ##########
";
    let drawing = show("escape", MAZE, &[]);
    assert!(drawing.contains(expected), "{drawing}");
}

#[test]
fn frames_fit_the_width_and_none_is_lost() {
    let board = ("ab".repeat(16) + "\n").repeat(2);
    for columns in [32, 63, 80, 200] {
        let drawing = show("flood", &board, &[("COLUMNS", &columns.to_string())]);
        assert!(drawing.lines().all(|line| line.chars().count() <= columns));
        assert!((1..=31).all(|number| drawing.contains(&format!("{number}: "))));
    }
}

#[test]
fn no_color_wins_over_forced_color() {
    let forced = ("CLICOLOR_FORCE", "1");
    assert!(show("flood", WORDS, &[forced]).contains('\x1b'));
    let refused = show("flood", WORDS, &[forced, ("NO_COLOR", "1")]);
    assert_eq!(refused, show("flood", WORDS, &[]));
}

#[test]
fn markup_in_names_stays_plain_text() {
    let text = svg("flood", "x,<b>,a[b[c]]>,&amp\nx,<b>,a[b[c]]>,&amp\n");
    let labels = texts(&Document::parse(&text).unwrap(), "label");
    assert_eq!(labels, ["start", "1: <b>", "2: a[b[c]]>", "3: &amp"]);
}

#[test]
fn several_puzzles_make_one_picture_with_a_label_on_each_step() {
    let text = svg("escape", &format!("{MAZE}\n###\n#E#\n#S#\n###\n"));
    let picture = Document::parse(&text).unwrap();
    let labels = ["start", "1: east", "2: east", "start", "1: north"];
    assert_eq!(texts(&picture, "label"), labels);
    let discs = |node: &Node| node.attribute("d").unwrap().matches('M').count();
    let walkers: Vec<_> = of_class(&picture, "walkers").iter().map(discs).collect();
    assert_eq!(walkers, [1, 1, 0, 1, 0]);
}

#[test]
fn a_named_color_is_drawn_in_that_color() {
    let text = svg("flood", "🟥🟩🟦\n🟥🟩🟦\n");
    let picture = Document::parse(&text).unwrap();
    let strongest = |node: &Node| {
        let fill = node.attribute("fill").unwrap();
        (0..3).max_by_key(|channel| &fill[1 + 2 * channel..][..2])
    };
    let channels: Vec<_> = of_class(&picture, "flood")
        .iter()
        .filter_map(strongest)
        .collect();
    assert_eq!(channels, [0, 1, 2]);
}

#[test]
fn symbols_appear_only_where_color_is_not_enough() {
    let symbols = |board: &str| {
        let mut symbols = texts(&Document::parse(&svg("flood", board)).unwrap(), "symbol");
        symbols.sort();
        symbols.dedup();
        symbols.len()
    };
    assert_eq!(symbols("a b c d e f\n"), 0);
    let cell = |number| format!("{number}{}", if number % 8 == 7 { '\n' } else { ' ' });
    assert_eq!(symbols(&(0..64).map(cell).collect::<String>()), 64);
}

#[test]
fn a_picture_that_cannot_be_written_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "flood --svg missing/out.svg", WORDS).ends(2, "out.svg");
}

#[test]
fn an_earlier_picture_stays_until_the_new_one_is_complete() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.svg");
    fs::write(&path, "earlier").unwrap();
    let mut command = bitsweep("flood --format line --svg out.svg");
    let mut session = command::Session::start(command.current_dir(&folder));
    session.send("0112\n");
    assert_eq!(session.line(), "2\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), "earlier");

    session.close_input();
    session.finish().success();
    Document::parse(&fs::read_to_string(&path).unwrap()).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Which of several shortest floods is drawn may change, so the file is not compared with a new one.
#[test]
fn the_manuals_picture_shows_a_shortest_flood_of_its_board() {
    let input = include_str!("../examples/board.txt");
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let board = Board::new(8, 8, numbers.skip(1).take(64).collect(), 0);

    let picture = Document::parse(include_str!("../docs/flood.svg")).unwrap();
    let color = |label: &String| label.rsplit(' ').next().unwrap().parse().unwrap();
    let moves: Vec<u8> = texts(&picture, "label")[1..].iter().map(color).collect();
    assert!(board.is_solved_by(&moves));
    assert_eq!(moves.len(), reference::ida_star(&board).unwrap().len());

    let fresh = svg("flood", input);
    let fills = |picture: &Document| -> Vec<String> {
        let scene = picture.descendants().find(|node| node.has_tag_name("defs"));
        let fills = scene
            .unwrap()
            .descendants()
            .filter_map(|node| node.attribute("fill"));
        fills.map(String::from).collect()
    };
    assert_eq!(fills(&picture), fills(&Document::parse(&fresh).unwrap()));
}

#[test]
fn hexagons_shift_their_odd_rows_and_a_hole_is_blank() {
    let expected = "\
start     1: b      2: c
· x b     · x ·     · x ·
 b b c     · · c     · · ·
"
    .replace('x', " ");
    let drawing = show("flood --neighbors hex --hole x", "a x b\nb b c\n", &[]);
    assert!(drawing.contains(&expected), "{drawing}");
}

#[test]
fn a_hexagonal_board_has_a_tile_for_each_cell_and_a_six_sided_flood() {
    let text = svg("flood --neighbors hex --hole x", "a x b\nb b c\n");
    let picture = Document::parse(&text).unwrap();
    let scene = picture.descendants().find(|node| node.has_tag_name("defs"));
    let tiles = scene.unwrap().descendants();
    assert_eq!(tiles.filter(|node| node.has_tag_name("path")).count(), 5);
    let outline = of_class(&picture, "flood")[0].attribute("d").unwrap();
    assert_eq!(outline.matches(['M', 'L']).count(), 6);
}

#[test]
fn goals_show_with_and_without_their_walkers() {
    let expected = "\
start        1: east
##########   ##########
##o G B ##   ##  B B ##
##########   ##########
";
    let drawing = show("gather", "#####\n#SGB#\n#####\n", &[]);
    assert!(drawing.contains(expected), "{drawing}");
    assert!(drawing.contains("B walker on goal") && !drawing.contains("exit"));
}

#[test]
fn the_largest_boards_get_eight_frames_that_fit_a_page_and_a_terminal() {
    for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Hex] {
        let family = Boards::new(128, 128).colors(10).neighbors(neighbors);
        let board = family.holes(10).series(1).unwrap().next().unwrap();
        let story = Story::flood(&board, &board.moves().repeat(70)).unwrap();

        let text = story.svg();
        let picture = Document::parse(&text).unwrap();
        let labels = texts(&picture, "label");
        assert_eq!((labels.len(), &*labels[7]), (8, "700: colour 9"));
        assert_eq!(texts(&picture, "title"), ["(8 of 701 frames)"]);
        let width = picture.root_element().attribute("width").unwrap();
        assert!(width.parse::<usize>().unwrap() <= 1148 && text.len() < 3 << 20);

        let mut drawing = String::new();
        story.write_text(&mut drawing, 80, Colors::None).unwrap();
        assert!(drawing.lines().all(|line| line.chars().count() <= 80));
        let (_, last) = drawing.split_once("700: colour 9").unwrap();
        assert_eq!(
            last.matches('·').count(),
            board.cells().iter().flatten().count()
        );
    }
}

#[test]
fn a_graph_is_answered_and_its_picture_refused() {
    let ended = command::run("flood --format graph --show", "2 1 2 1\n1\n2\n1 2\n");
    assert_eq!(ended.ends(2, "a graph has no picture"), "1\n");
}

#[test]
fn a_move_that_the_board_lacks_is_not_drawn() {
    let board = bitsweep::Board::new(2, 1, &[0, 1]).unwrap();
    assert!(matches!(
        Story::flood(&board, &[7]),
        Err(PictureError::Move(_))
    ));
}
