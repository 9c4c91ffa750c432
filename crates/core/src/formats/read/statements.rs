//! Text as statements: each is a label and the rows that follow it, up to the next label.

use std::borrow::Cow;

use super::cells::{EMOJI, has_digit, has_word, head, number, sign, words};
use super::source::Source;
use super::{Reader, fields::Key, grid, squares::is_row};
use crate::runtime::{Result, Watch, memory};

/// A line, or what is inside an innermost pair of brackets.
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// The line breaks above it: 2 for a blank line, 0 after a comma, 1 after a list of lists.
    pub breaks: u8,
    pub is_bracketed: bool,
}

/// The text with one kind of line break, space and punctuation, and without comments.
pub(super) fn plain<'a>(text: &'a str, reader: &Reader) -> Result<Cow<'a, str>> {
    if text.is_ascii() && !text.contains("# ") && !"\r%/$".chars().any(|sign| text.contains(sign)) {
        return Ok(text.into());
    }
    let has_lettings = text.contains("letting ") || text.contains("LETTING ");
    let (mut plain, mut watch) = (String::new(), Watch::start(&reader.cancel)?);
    // No sign grows.
    plain.try_reserve(text.len() + 1).map_err(|_| memory::exhausted::<u8>(text.len()))?;
    for line in text.lines().flat_map(|line| line.split('\r')) {
        let start = plain.len();
        for sign in line.chars().filter(|&sign| sign != EMOJI) {
            watch.tick(1)?;
            if sign == '…' { plain.push_str("...") } else { plain.push(typed(sign)) }
        }
        let comment = comment(&plain[start..], has_lettings, reader.queen_sign);
        plain.truncate(comment.map_or(plain.len(), |at| start + at));
        plain.push('\n');
    }
    Ok(plain.into())
}

/// Where the comment of a line starts: at a mark that begins a word and is no square.
fn comment(line: &str, has_lettings: bool, queen_sign: Option<char>) -> Option<usize> {
    let is_sign = |sign| "QqXx".contains(sign) || Some(sign) == queen_sign;
    let is_remark = |words: &str| {
        let first = words.split_whitespace().next().filter(|word| !word.chars().all(is_sign));
        // `# blocked` and `# col row` say what squares mean, so they must not pass unseen.
        first.is_some_and(|word| word.starts_with(char::is_alphabetic) || has_word(word))
            && !matches!(Key::of(words), Some(Key::Blocked(_) | Key::Header(_)))
    };
    let mut is_quoted = false;
    line.bytes().enumerate().position(|(at, mark)| {
        is_quoted ^= mark == b'"';
        let is_comment = match mark {
            b'#' => line[at + 1..].strip_prefix(' ').is_some_and(is_remark),
            b'/' => line[at + 1..].starts_with('/'),
            _ => mark == b'%' || mark == b'$' && has_lettings,
        };
        let starts_word = || at == 0 || line[..at].ends_with([' ', '\t']);
        is_comment && !is_quoted && starts_word() && queen_sign != Some(mark.into())
    })
}

/// The ASCII sign that an input method, a word processor or a drawn frame stands in for.
pub(super) fn typed(sign: char) -> char {
    match sign {
        '\0'..='~' => sign,
        '。' => '.',
        '‐' | '‑' | '–' | '−' | '—' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}

/// Each label, with its `:` or `=`, and its rows. The first label is empty.
pub(super) fn split<'a>(source: &Source<'a>) -> Result<Vec<(&'a str, Vec<Row<'a>>)>> {
    let (mut statements, mut label, mut rows) = (Vec::new(), &source.text[..0], Vec::new());
    let tail = |part| &source.text[source.offset(part)..];
    let first_line = |text: &'a str| text.split_once('\n').map_or(text, |(line, _)| line);
    let (mut breaks, mut rest) = (1, source.text);
    while !rest.is_empty() {
        // Each step shortens `line`. Brackets may take in the lines below it too.
        let (mut line, mut end) = (first_line(rest), 2);
        while !line.trim_start_matches(' ').is_empty() {
            source.tick(16)?;
            end = u8::from(!line.trim_end().ends_with(','));
            let is_item = |it| is_row(it) || number(it).is_some() || it.starts_with(['[', '"']);
            line = line.trim().strip_prefix("- ").filter(|it| is_item(it)).unwrap_or(line);
            if let Some((next, value)) = split_label(line) {
                memory::push(&mut statements, (label, std::mem::take(&mut rows)))?;
                (label, line, breaks, end) = (next, value, 0, 1);
                if let Some(length) = Key::of(label).and_then(|key| value_length(key, value)) {
                    rows.push(Row { text: &value[..length], breaks, is_bracketed: false });
                    line = value[length..].trim_start_matches([':', '.', ')', '}']);
                }
            } else if let Some(start) = bracketed(line) {
                let (first, length) = (rows.len(), brackets(source, tail(start), &mut rows)?);
                (rows[first].breaks, breaks) = (breaks, 0);
                line = start.get(length..).unwrap_or_else(|| first_line(&tail(start)[length..]));
                line = line.trim_start_matches([' ', '.', ')', '}']);
            } else {
                memory::push(&mut rows, Row { text: line, breaks, is_bracketed: false })?;
                (line, breaks) = (&line[line.len()..], 0);
            }
            line = line.trim_start_matches([' ', '\t', ',', ';']);
        }
        (breaks, rest) = (breaks.max(end), tail(line).split_once('\n').unwrap_or_default().1);
    }
    memory::push(&mut statements, (label, rows)).map(|()| statements)
}

/// Where the value of a key that takes no list ends, as in `Solution for N = 4: 2 4 1 3`.
fn value_length(key: Key, line: &str) -> Option<usize> {
    let is_field = |at: &usize| split_label(&line[at + 1..]).and_then(|it| Key::of(it.0)).is_some();
    // A comma or a word ends a size, but `8x8`, `1e6` and `1,000` stay whole.
    let ends = |sign: char| sign.is_alphabetic() && !"xXe".contains(sign) || ";:)}[".contains(sign);
    let size = head(line).find(ends).into_iter().chain(head(line).find(", ")).min();
    let end = match key {
        Key::Size | Key::Phrase => size.filter(|&at| has_digit(&line[..at])),
        Key::Rules | Key::Base => line.find([',', ';', ':', ')', '}']),
        Key::Ignored if line.starts_with(" \"") => line[2..].find('"').map(|at| at + 3),
        Key::Ignored => line.match_indices([',', ';']).map(|(at, _)| at).find(is_field),
        _ => return None,
    };
    end.or((key == Key::Ignored || !line.trim().is_empty()).then_some(line.len()))
}

/// A label is words that end in `:` or `=`, `letting n be`, `1.`, `1)`, or Python's `Puzzle(`.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let start = head(line).to_ascii_lowercase();
    let digits = start.bytes().take_while(u8::is_ascii_digit).count();
    if let (1.., [b'.' | b')', b' ', ..] | [b':', ..]) = (digits, &start.as_bytes()[digits..]) {
        // Before signs, the number is a rank.
        return Some(line.split_at(digits + 1)).filter(|(_, rest)| grid::width(rest) < Some(3));
    }
    let be = start.starts_with("letting ").then(|| start.find(" be")).flatten().map(|at| at + 2);
    let end = be.or(line.starts_with("Puzzle(").then_some("Puzzle".len()));
    let (label, value) = line.split_at(end.or(start.find([':', '=', ',', ';', '|', '"']))? + 1);
    let is_variable = label.contains(['[', '_']) && is_row(line);
    let is_list = label.starts_with(['(', '[', '{']) && !label.starts_with("{'");
    let is_label = end.is_some() || label.ends_with([':', '=']) && !value.starts_with("//");
    (is_label && !is_list && !is_variable && label.len() > 1).then_some((label, value))
}

/// The line from its first bracket on, if it starts with a list or `name(list)`.
fn bracketed(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '.');
    let (name, inside) = (&line[..line.len() - rest.len()], rest.strip_prefix(['[', '(', '{'])?);
    let (first, after) = head(inside).split_once([']', ')']).unwrap_or((head(inside), ""));
    let is_list = match name {
        // `[Q][ ][ ]` is one row.
        "" => first.trim().chars().count() > 1 || !after.trim_start().starts_with('['),
        _ if matches!(Key::of(name), Some(Key::Blocked(_))) => false,
        _ => inside.starts_with(['[', '(']) || first.matches(',').count() > 1,
    };
    is_list.then_some(rest)
}

/// Adds the rows inside the bracket that starts `text`, and returns its length.
fn brackets<'a>(source: &Source, text: &'a str, rows: &mut Vec<Row<'a>>) -> Result<usize> {
    let (mut depth, mut from, mut breaks, mut is_innermost, mut is_typed) = (0, 0, 0, false, false);
    let is_mark = |byte: &u8| matches!(byte, b'[' | b'(' | b'{' | b']' | b')' | b'}');
    let is_numpy = |word| matches!(word, "" | "array" | "np.array") || word.starts_with("dtype=");
    for (at, byte) in text.bytes().enumerate().filter(|(_, byte)| is_mark(byte)) {
        source.tick(16)?;
        let between = text[from..at].trim_ascii().trim_end_matches(',');
        let other = between.rsplit([' ', '\n', ',']).find(|&word| !is_numpy(word));
        let is_opening = matches!(byte, b'[' | b'(' | b'{');
        // The brackets of `np.int64(4)` are part of their cell.
        if is_typed || byte == b'(' && other.is_some_and(|name| name.starts_with("np.")) {
            is_typed = is_opening;
            continue;
        } else if is_innermost && !is_opening {
            let mut add = |text| memory::push(rows, Row { text, breaks, is_bracketed: true });
            if is_grid(between, depth) { words(between).try_for_each(add) } else { add(between) }?;
            breaks = 0;
        } else {
            source.refuse(other, "stands between lists; take it out")?;
            breaks = if is_opening { breaks } else { 1 };
        }
        (depth, from, is_innermost) = (depth + if is_opening { 1 } else { -1 }, at + 1, is_opening);
        if depth == 0 {
            return Ok(from);
        }
    }
    Err(source.about(text, "opens a bracket that is never closed"))
}

/// Whether a list is as many strings as the first has cells. A nested list of words is a row of
/// regions, however long their names.
fn is_grid(list: &str, depth: i64) -> bool {
    let first = list.starts_with(['"', '\'']).then(|| words(list).next()).flatten().unwrap_or("");
    let width = if first.contains(' ') { words(first).count() } else { first.chars().count() };
    let has_signs = sign(first).is_none() && (depth == 1 || first.contains(['.', '-']));
    has_signs && width == words(list).count() && !is_row(first)
}
