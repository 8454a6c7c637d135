//! Measures how the time to solve a random flood grows with its size, and draws it.
//!
//! ```sh
//! cargo run --release --example growth > docs/growth.svg
//! ```

use std::error::Error;
use std::time::{Duration, Instant};

use bitsweep::generate::Boards;
use bitsweep::{Engine, Limits};

/// Each line's colours, its largest side, and its ink.
const LINES: [(usize, usize, &str); 4] = [
    (4, 40, "#0072b2"),
    (6, 32, "#009e73"),
    (8, 24, "#d55e00"),
    (12, 16, "#000"),
];
const SIDES: [usize; 9] = [8, 12, 16, 20, 24, 28, 32, 36, 40];
const DECADES: [&str; 7] = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s"];
/// A point is the mean of this many boards, and of more until they have taken this long.
const LEAST_BOARDS: u32 = 20;
const LEAST_TIME: Duration = Duration::from_millis(500);

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="660" height="370" viewBox="0 0 660 370" font-family="sans-serif" font-size="13">
<rect width="660" height="370" fill="#fff"/>
<text x="20" y="26" font-size="15" font-weight="bold">Mean time to find a shortest flood of a random board</text>"##
    );
    for (label, decade) in DECADES.into_iter().zip(0..) {
        let y = y(10_f64.powi(decade));
        println!(
            r##"<path d="M70 {y}H570" stroke="#ddd"/><text x="62" y="{y}" dy="4" text-anchor="end">{label}</text>"##
        );
    }
    for side in SIDES {
        let x = x(side);
        println!(r#"<text x="{x}" y="352" text-anchor="middle">{side}×{side}</text>"#);
    }
    let mut engine = Engine::new();
    for (colors, largest, ink) in LINES {
        let (mut points, mut last) = (Vec::new(), (0, 0.0));
        println!(r#"<g fill="{ink}">"#);
        for side in SIDES.into_iter().filter(|&side| side <= largest) {
            let micros = mean_micros(&mut engine, side, colors)?;
            let (x, y) = (x(side), y(micros));
            println!(
                r#"  <circle cx="{x}" cy="{y}" r="3.5"><title>{side}×{side}: {micros:.1} µs</title></circle>"#
            );
            points.push(format!("{x},{y}"));
            last = (x, y);
        }
        let (points, (x, y)) = (points.join(" "), last);
        println!(
            r#"  <polyline points="{points}" fill="none" stroke="{ink}" stroke-width="2"/>
  <text x="{x}" y="{y}" dx="9" dy="4" font-weight="bold">{colors} colours</text>
</g>"#
        );
    }
    println!("</svg>");
    Ok(())
}

fn x(side: usize) -> usize {
    80 + (side - SIDES[0]) * 15
}

fn y(micros: f64) -> f64 {
    (330.0 - 46.0 * micros.log10()).round()
}

fn mean_micros(engine: &mut Engine, side: usize, colors: usize) -> Result<f64, Box<dyn Error>> {
    let (mut count, mut time) = (0, Duration::ZERO);
    for board in Boards::new(side, side).colors(colors).series(1)? {
        let began = Instant::now();
        engine.solve(&board, Limits::NONE);
        (count, time) = (count + 1, time + began.elapsed());
        if count >= LEAST_BOARDS && time >= LEAST_TIME {
            break;
        }
    }
    Ok(time.as_secs_f64() * 1e6 / f64::from(count))
}
