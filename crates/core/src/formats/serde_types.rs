//! `Serialize` and `Deserialize` for puzzles and solutions, under the cargo feature `serde`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::object::PuzzleObject;
use crate::board::{Origin, Puzzle, Solution, Square, board_of};
use crate::runtime::{Error, Result, Watch, memory};

/// The object that [`Format::Json`](crate::Format::Json) writes for a puzzle.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleObject::new(self).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

/// The column of each row, without the puzzle: [`Puzzle::solution`] joins the two again.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.columns().serialize(serializer)
    }
}

/// Fails on columns that are a solution under none of the [`Rules`](crate::Rules).
impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        solution(Vec::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// The regions rules ask the least: a queen in each column, and no two that touch.
fn solution(columns: Vec<u32>) -> Result<Solution> {
    board_of(&columns, &mut Watch::default())?;
    let mut is_taken = memory::filled(false, columns.len())?;
    for (row, &column) in columns.iter().enumerate() {
        let touches = row > 0 && columns[row - 1].abs_diff(column) == 1;
        if std::mem::replace(&mut is_taken[column as usize], true) || touches {
            let queen = Square::new(row as u32, column);
            return Err(Error::invalid(format!("not a solution: {queen} is attacked")));
        }
    }
    Ok(Origin::default().solution(columns))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_str, from_value, json, to_value};

    use super::*;
    use crate::board::{Diagonal, Rules};
    use crate::formats::Format;

    #[test]
    fn a_puzzle_is_its_json_object() -> Result<()> {
        let plain = Puzzle::new(3)?.with_queens([(0, 1)])?.with_blocked([(2, 2)])?;
        let plain = plain.with_excluded([Diagonal::Sum(0), Diagonal::Difference(-2)])?;
        let regions = plain.clone().with_regions([0, 0, 1, 2, 2, 1, 2, 2, 1])?;
        for puzzle in [plain.clone().with_rules(Rules::Amazon)?, plain, regions, Puzzle::new(0)?] {
            let text = puzzle.to_text(Format::Json)?;
            assert_eq!(to_value(&puzzle).unwrap(), from_str::<Value>(&text).unwrap());
            assert_eq!(from_str::<Puzzle>(&text).unwrap(), puzzle);
        }
        Ok(())
    }

    #[test]
    fn a_faulty_puzzle_is_refused() {
        for (value, cause) in [
            (json!({"n": 4, "queens": [[4, 0]]}), "off the 4 x 4 board"),
            (json!({"n": 4, "holes": [[0, 0]]}), "unknown field"),
            (json!({"n": 4, "diags": [[1, 2]]}), "[k, 0] or [k, 1]"),
            (json!({"n": 4, "rules": "regions"}), "need a grid"),
            (json!({"n": 2, "regions": [[0], [0, 1, 1]]}), "squares"),
            (json!({"n": 1, "rules": "amazon", "regions": [[0]]}), "already set"),
        ] {
            let message = from_value::<Puzzle>(value).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_solution_must_be_one_under_some_rules() {
        // Two of these queens share a long diagonal, as only a region puzzle allows.
        let solution: Solution = from_value(json!([0, 2, 4, 1, 5, 3])).unwrap();
        assert_eq!(to_value(solution).unwrap(), json!([0, 2, 4, 1, 5, 3]));
        for columns in [json!([0, 1]), json!([0, 2, 0]), json!([1, 3, 0, 4])] {
            assert!(from_value::<Solution>(columns).is_err());
        }
    }

    #[test]
    fn squares_and_diagonals_read_back() {
        let places = (Square::new(4, 1), Diagonal::Sum(3), Diagonal::Difference(-1));
        let value = json!([[4, 1], {"sum": 3}, {"difference": -1}]);
        assert_eq!(to_value(places).unwrap(), value);
        assert_eq!(from_value::<(Square, Diagonal, Diagonal)>(value).unwrap(), places);
    }
}
