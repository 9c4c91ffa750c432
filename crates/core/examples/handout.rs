//! A web page with several players and pictures, embedded as a notebook embeds them.
//!
//!     cargo run --example handout -p queenside > handout.html

use queenside::{Method, Picture, Puzzle, Tracer};

fn main() -> queenside::Result<()> {
    let puzzle = Puzzle::new(6)?.with_queens([(2, 5)])?.with_blocked([(0, 0), (3, 2)])?;
    let parts = [
        queenside::trace(4)?.to_html(),
        Picture::new(&puzzle).title("An exercise").to_svg()?,
        Tracer::new(&puzzle).title(r#"The "<exercise>" & its search"#).run()?.to_html(),
        Tracer::new(12).method(Method::Stack).limit(Some(500)).run()?.to_html(),
    ];
    println!(r#"<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">"#);
    println!("<title>N-Queens</title>\n{}", parts.join("\n"));
    Ok(())
}
