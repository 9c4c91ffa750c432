//! `Rules::NAMES` is the one table of the rules. These files cannot derive their lists from it.

use std::fs;
use std::path::Path;

use queenside::Rules;

/// Each file, and how it spells rules called `name`, `Name` or `NAME`.
const LISTS: &[(&str, &str)] = &[
    ("bindings/c/src/choices.rs", "=> Rules::Name,"),
    ("include/queenside/options.hpp", "name = QUEENSIDE_RULES_NAME,"),
    ("python/queenside/_types.py", "\"name\""),
    ("crates/core/src/formats/trace/player/words.js", "  name: ["),
    ("crates/core/src/formats/trace/player/words.js", "  nameRules: ["),
];

#[test]
fn every_list_of_the_rules_is_complete() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (file, spelling) in LISTS {
        let text = fs::read_to_string(root.join(file)).expect(file);
        for name in Rules::NAMES {
            let entry = (spelling.replace("name", name))
                .replace("Name", &format!("{:?}", name.parse::<Rules>().unwrap()))
                .replace("NAME", &name.to_uppercase());
            assert!(text.contains(&entry), "{file} lacks {entry}");
        }
    }
}
