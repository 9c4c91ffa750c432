//! A heat map as text.

use std::fmt;

use crate::board::Heatmap;

impl Heatmap {
    /// One line of counts for each row, with commas between them and no heading.
    pub fn to_csv(&self) -> String {
        self.lines(0, ",").map(|line| line + "\n").collect()
    }

    /// An array of rows, each an array of counts.
    pub fn to_json(&self) -> String {
        let rows: Vec<String> = self.lines(0, ", ").map(|line| format!("[{line}]")).collect();
        format!("[{}]", rows.join(", "))
    }

    fn lines(&self, width: usize, separator: &str) -> impl Iterator<Item = String> {
        self.rows().map(move |row| {
            let counts: Vec<String> = row.iter().map(|count| format!("{count:width$}")).collect();
            counts.join(separator)
        })
    }
}

impl fmt::Display for Heatmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.counts().iter().max().map_or(0, |most| most.to_string().len());
        f.write_str(&Vec::from_iter(self.lines(width, " ")).join("\n"))
    }
}
