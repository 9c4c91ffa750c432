//! A whole text: boards, each perhaps under titles and a size line.
//!
//! Stepping over a line is the one way to misread a file in silence. So a line that almost fits the
//! board below it is an error and no title, and so is any title with no board below it.

use super::board::Visit;
use super::settings::Settings;
use super::shape::{Form, Shape, TextLine, TextLines, names_square, width};
use super::span::{Source, TextSpan, is_separator};
use super::{board, columns, fen, grid, json, parameters, squares};
use crate::board::Puzzle;
use crate::formats::algebraic;
use crate::runtime::Result;

pub(super) struct Document<'v, 'a> {
    settings: &'v Settings,
    visit: Visit<'v, 'a>,
    lines: TextLines<'a>,
    /// What the last size line said.
    size: Option<u32>,
    heading: Heading<'a>,
    /// The form and the size of the first board, which the others must share.
    first: Option<(Form, u32)>,
}

/// The lines since the last board.
#[derive(Default)]
struct Heading<'a> {
    /// The first few.
    titles: Vec<TextSpan<'a>>,
    last: Option<TextLine<'a>>,
    has_title: bool,
    /// The first line that almost fits each form.
    suspects: Vec<(Form, TextLine<'a>)>,
}

impl<'v, 'a> Document<'v, 'a> {
    pub fn read(source: &'a Source, settings: &'v Settings, visit: Visit<'v, 'a>) -> Result<()> {
        let lines = TextLines::new(source.whole())?;
        let heading = Heading::default();
        let mut document = Self { settings, visit, lines, size: None, heading, first: None };
        while let Some(line) = document.lines.advance()? {
            match document.role(line)? {
                Shape::Board(form) => document.boards(form, line)?,
                Shape::Size(size) => document.size_line(size, line)?,
                shape => document.title(TextLine { shape, ..line }),
            }
        }
        document.finish()
    }

    /// A line's shape, in the light of its neighbours.
    fn role(&self, line: TextLine<'a>) -> Result<Shape> {
        let Shape::Board(form) = line.shape else { return Ok(line.shape) };
        let Some(next) = self.lines.coming else {
            let size = if form == Form::Columns { self.lone_size(line)? } else { None };
            return Ok(size.map_or(line.shape, Shape::Size));
        };
        if form == Form::Columns {
            return Ok(columns::bare_size(line.text)?.map_or(line.shape, Shape::Size));
        }
        let continues = next.shape == line.shape || next.shape == Shape::Almost(form);
        let mut rest = line.text;
        let is_title = match form {
            // A rule over or under a title. One as wide as the grid below could be its first row.
            Form::Grid => {
                (self.heading.has_title || next.shape == Shape::Title)
                    && is_rule(line.text)?
                    && !(continues && width(line.text)? == width(next.text)?)
            }
            // A label such as `Q1`, or `Puzzle7`, which could only be a square of a vast board.
            Form::Squares => {
                let letters = { rest }.take_while(|byte| byte.is_ascii_alphabetic())?;
                let name = rest.next_word()?.unwrap_or(line.text);
                let square = self.size.and_then(|size| algebraic::named(name.bytes(), size));
                let is_queen = square.is_some() && !matches!(next.shape, Shape::Board(_));
                !is_queen
                    && rest.all(is_separator)?
                    && (!continues || letters.bytes().len() > 3 && self.size.is_none())
            }
            // A date such as `12/25/2026`.
            Form::Fen => !continues && line.text.all(|byte| !matches!(byte, b'Q' | b'q'))?,
            _ => false,
        };
        Ok(if is_title { Shape::Title } else { line.shape })
    }

    /// The size that a text of a single number gives. `0` and `1` are the board of one queen.
    fn lone_size(&self, line: TextLine<'a>) -> Result<Option<u32>> {
        let mut rest = line.text;
        let (Some(word), None) = (rest.next_word()?, rest.next_word()?) else { return Ok(None) };
        let Some(size @ 2..) = word.number()? else { return Ok(None) };
        if self.size.is_none() && (self.heading.has_title || columns::are_run_together(word)) {
            return Err(word.error(format_args!(
                "{} may or may not be a board size; \
                 write a size as n = 8, and columns with spaces between them",
                word.quoted()
            )));
        }
        Ok(Some(size))
    }

    fn title(&mut self, line: TextLine<'a>) {
        let heading = &mut self.heading;
        (heading.last, heading.has_title) = (Some(line), true);
        if heading.titles.len() < 16 {
            heading.titles.push(line.text);
        }
        if let Shape::Almost(form) = line.shape
            && heading.suspects.iter().all(|&(other, _)| other != form)
        {
            heading.suspects.push((form, line));
        }
    }

    fn size_line(&mut self, size: u32, line: TextLine<'a>) -> Result<()> {
        board::empty(size, line.text)?;
        if let Some(earlier) = self.size.replace(size).filter(|&earlier| earlier != size) {
            return Err(line.text.error(format_args!(
                "this line gives the size {size}, and an earlier one {earlier}; \
                 if these are columns, put them on one line"
            )));
        }
        self.heading.last = Some(TextLine { shape: Shape::Size(size), ..line });
        Ok(())
    }

    fn boards(&mut self, form: Form, mut line: TextLine<'a>) -> Result<()> {
        for (resembled, suspect) in std::mem::take(&mut self.heading).suspects {
            if resembled == form
                && (form != Form::Grid || width(suspect.text)? == width(line.text)?)
            {
                // Reading it in the board's stead finds the slip.
                line = suspect;
            }
        }
        let Self { settings, visit, lines, size, first, .. } = self;
        let mut accept = |start: TextSpan<'a>, puzzle: Puzzle| {
            agree(start, (form, puzzle.size()), *size, first)?;
            if settings.diagonals.is_some() && form != Form::Parameters {
                return Err(parameters::no_diagonals(start));
            }
            visit(start, puzzle.with_rules(settings.rules)?)
        };
        let puzzle = match form {
            Form::Grid => grid::read(line, lines, settings.star)?,
            Form::Columns => {
                let has_more = lines.coming.is_some_and(|next| next.shape == line.shape);
                columns::read(line.text, settings.base, has_more)?
            }
            Form::Squares => squares::read(line, lines, *size)?,
            Form::Fen => fen::read(line.text)?,
            Form::Json => {
                *lines = TextLines::new(json::read(line.text.onwards(), settings, &mut accept)?)?;
                return Ok(());
            }
            Form::Parameters => {
                lines.coming = None;
                parameters::read(line.text.onwards(), *size, settings.diagonals)?
            }
        };
        accept(line.text, puzzle)
    }

    fn finish(mut self) -> Result<()> {
        if let Some(&(form, suspect)) = self.heading.suspects.first() {
            return self.boards(form, suspect);
        }
        match self.heading.last {
            None => Ok(()),
            Some(line) if self.first.is_some() => {
                Err(line.text.error(format_args!("{} follows the board", line.text.quoted())))
            }
            Some(line @ TextLine { shape: Shape::Size(size), .. }) => match self.settings.diagonals
            {
                Some(_) => Err(parameters::no_diagonals(line.text)),
                None => {
                    // Over an empty board, constraints taken for a title would go unnoticed.
                    if let Some(title) =
                        self.heading.titles.iter().find(|&&title| names_square(title, size))
                    {
                        return Err(title.error(format_args!(
                            "{} may be a title or may name squares; put queens such as b4 below the size, and start a title with %",
                            title.quoted()
                        )));
                    }
                    let empty = board::empty(size, line.text)?;
                    (self.visit)(line.text, empty.with_rules(self.settings.rules)?)
                }
            },
            Some(line) => Err(line.text.error(format_args!(
                "{} is not a board; expected a grid of Q, . and #, a line of columns, \
                 JSON, chess squares, FEN or CSPLib parameters",
                line.text.quoted()
            ))),
        }
    }
}

fn is_rule(line: TextSpan<'_>) -> Result<bool> {
    match *line.bytes() {
        [sign @ (b'-' | b'_' | b'*' | b'#'), _, _, ..] => {
            line.all(|byte| byte == sign || is_separator(byte))
        }
        _ => Ok(false),
    }
}

/// Holds a board to the size line and to the first board.
fn agree(
    start: TextSpan<'_>,
    (form, size): (Form, u32),
    stated: Option<u32>,
    first: &mut Option<(Form, u32)>,
) -> Result<()> {
    let cause = match (stated, first.replace((form, size))) {
        (Some(stated), _) if stated != size => {
            format!("this board has size {size}, but the size line says {stated}")
        }
        (_, Some((other, _))) if other != form => {
            "a second board starts here, written in another form than the first".into()
        }
        (_, Some((_, other))) if other != size => {
            format!("a second board starts here, of size {size}, and the first has size {other}")
        }
        _ => return Ok(()),
    };
    Err(start.error(cause))
}
