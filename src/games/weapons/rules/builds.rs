//! Builds: labelled weapons that are kept, one a line, and that a name stands for.

use std::{collections::HashSet, iter, sync::LazyLock};

use super::{
    Rule, parse,
    written::{Build, BuildsByKey, WrittenWeapon},
};
use crate::text::{self, Name, ParseError};

/// The built-in builds. A test reads them all, so none is left out.
static BUILT_IN: LazyLock<Builds> = LazyLock::new(|| {
    let mut builds = Builds::NONE;
    builds.add_lines(include_str!("../../../../assets/builds.txt"), true);
    builds
});

/// The player's own builds, and the built-in ones whose names they have not taken.
#[derive(Clone, Debug)]
pub struct Builds {
    by_key: BuildsByKey,
    /// For each line that starts from one of the player's own builds: that build's key, and the
    /// line's name.
    derived: Vec<(String, String)>,
    /// What is wrong with each line that was left out, or has to be mended before it is used.
    pub problems: Vec<String>,
}

impl Default for Builds {
    /// The built-in builds alone.
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Builds {
    pub const NONE: Self =
        Self { by_key: BuildsByKey::new(), derived: Vec::new(), problems: Vec::new() };

    /// The built-in builds, and those in `file`, the text of the player's `builds.txt`.
    pub fn with_own(file: &str) -> Self {
        let mut builds = Self::default();
        builds.add_lines(file, false);
        builds
    }

    /// The player's own in the order of their file, and then the built-in ones.
    pub fn all(&self) -> Vec<&Build> {
        let mut all: Vec<&Build> = self.by_key.values().collect();
        all.sort_by_key(|build| (build.is_built_in, build.line_number));
        all
    }

    /// Reads a weapon, which may name one of these builds.
    pub fn read(&self, typed: &str) -> Result<WrittenWeapon, ParseError> {
        parse::read(typed, &self.by_key)
    }

    /// The build called `name`, in any letter case.
    pub fn named(&self, name: &str) -> Option<&Build> {
        self.by_key.get(&parse::name_key(name))
    }

    /// The builds that start from the player's own `name`, directly or through others.
    pub fn dependents(&self, name: &str) -> Vec<String> {
        let mut keys = HashSet::from([parse::name_key(name)]);
        let mut names = Vec::new();
        for (origin, name) in &self.derived {
            if keys.contains(origin) && keys.insert(parse::name_key(name)) {
                names.push(name.clone());
            }
        }
        names
    }

    fn add_lines(&mut self, file: &str, is_built_in: bool) {
        for (number, line) in (1..).zip(lines(file)).filter(|(_, line)| !is_comment(line)) {
            let read = self.read_line(line, number, is_built_in);
            let cause = read.as_ref().map_or_else(Some, |build| build.weapon.refusal.as_ref());
            if let Some(cause) = cause {
                self.problems.push(format!("line {number}: {}", text::printable(cause)));
            }
            if let Ok(build) = read {
                self.add(build);
            }
        }
    }

    /// Reads a line, which may start from a build of an earlier line or a built-in one.
    fn read_line(
        &self,
        line: &str,
        line_number: usize,
        is_built_in: bool,
    ) -> Result<Build, String> {
        let text = content(line);
        if text.contains(['\u{fffd}', '\0']) {
            return Err("it is not UTF-8 text: save the file as UTF-8".into());
        }
        let (text, assumption) = match text.split_once(" # ") {
            Some(parts) if is_built_in => parts,
            _ => (text, ""),
        };
        let mut weapon = parse::read_stored(text, &self.by_key).map_err(|error| error.message)?;
        if is_built_in {
            weapon.assumption =
                weapon.label.as_ref().map(|name| format!("{name} assumes {assumption}."));
            if weapon.turn_rules.has(Rule::TargetSave) {
                weapon.usual_save = weapon.turn_rules.number(Rule::TargetSave);
                weapon.turn_rules.set(Rule::TargetSave, None);
            }
        }
        let has_colon = text.chars().any(|c| text::fold(c) == ':');
        let name = weapon.label.as_deref().map(|label| label.trim_start_matches('@').trim());
        let name = name.filter(|name| has_colon && !name.is_empty());
        let name = name.ok_or("a build needs a name: write it first, as in \"Rogue: dagger+3\"")?;
        check_name(name)?;
        Ok(Build {
            name: name.into(),
            key: parse::name_key(name),
            text: text.replace(text::is_control, " "),
            weapon,
            is_built_in,
            line_number,
        })
    }

    fn add(&mut self, build: Build) {
        let origin = build.weapon.build.as_deref().and_then(|name| self.named(name));
        if let Some(origin) = origin.filter(|origin| !origin.is_built_in) {
            self.derived.push((origin.key.clone(), build.name.clone()));
        }
        if self.by_key.get(&build.key).is_some_and(|earlier| !earlier.is_built_in) {
            let Build { name, line_number, .. } = &build;
            self.problems.push(format!(
                "line {line_number}: {name} is also on an earlier line, which is left out"
            ));
        }
        self.by_key.insert(build.key.clone(), build);
    }
}

/// Refuses a name that could not be read back from the file, or after an `@`.
fn check_name(name: &str) -> Result<(), String> {
    let folded: String = name.chars().map(text::fold).collect();
    if folded.contains([':', '[', ']']) || folded.trim_start().starts_with(['#', '@']) {
        return Err("a build's name cannot hold : [ or ], or start with # or @".into());
    }
    Ok(())
}

/// The lines of `file`, each with its line break. One file may mix `\n`, `\r\n` and `\r`.
fn lines(file: &str) -> impl Iterator<Item = &str> {
    let mut rest = file;
    iter::from_fn(move || {
        let length = match rest.find(['\r', '\n']) {
            Some(end) if rest[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        let line;
        (line, rest) = rest.split_at(length);
        (!line.is_empty()).then_some(line)
    })
}

fn content(line: &str) -> &str {
    line.trim_matches(|c| text::fold(c) == ' ')
}

fn is_comment(line: &str) -> bool {
    content(line).is_empty() || content(line).starts_with('#')
}

/// A change to the player's file.
#[derive(Clone, Debug, PartialEq)]
pub enum BuildChange {
    /// Writes `line` in place of the lines called `name`, or else at the end.
    Save { name: String, line: String },
    /// Takes out the lines called `name`.
    Remove { name: String },
}

impl BuildChange {
    /// The change that saves `turn` as `name`. It is refused unless `@Name` would open that very turn.
    pub fn save(name: &str, turn: &str) -> Result<Self, String> {
        let name = name.parse::<Name>()?.to_string();
        check_name(&name)?;
        let line = format!("{name}: {turn}");
        if line.chars().count() > parse::MAX_LENGTH {
            return Err("written out, it is over the limit of 2,000 characters".into());
        }
        let builds = Builds::with_own(&line);
        let opened = builds.read(&format!("@{name}")).ok();
        let is_same = |opened: WrittenWeapon| {
            opened.build.as_ref() == Some(&name) && opened.spelled_out() == turn
        };
        if !opened.is_some_and(is_same) {
            return Err(
                "this name would be read as part of the weapon: choose a plainer one".into()
            );
        }
        Ok(Self::Save { name, line })
    }

    /// The lines of `file` that this change would take out, whether or not they can be read.
    pub fn lost_lines(&self, file: &str) -> Vec<String> {
        let (name, new_line) = self.name_and_line();
        let same_name = lines(file).filter(|line| has_name(line, name)).map(content);
        same_name.filter(|&line| Some(line) != new_line).map(text::printable).collect()
    }

    /// `file` after this change, with every other line as it was.
    pub fn apply(&self, file: &str) -> String {
        let (name, mut new_line) = self.name_and_line();
        let line_break =
            ["\r\n", "\n", "\r"].into_iter().find(|ending| file.contains(ending)).unwrap_or("\n");
        let mut changed = String::new();
        for line in lines(file) {
            if !has_name(line, name) {
                changed += line;
            } else if let Some(new_line) = new_line.take() {
                changed += new_line;
                changed += line_break;
            }
        }
        if let Some(new_line) = new_line {
            if !changed.is_empty() && !changed.ends_with(['\r', '\n']) {
                changed += line_break;
            }
            changed += new_line;
            changed += line_break;
        }
        changed
    }

    fn name_and_line(&self) -> (&str, Option<&str>) {
        match self {
            Self::Save { name, line } => (name, Some(line)),
            Self::Remove { name } => (name, None),
        }
    }
}

/// Whether `line` is the build called `name`, or would be if it were not mistyped.
fn has_name(line: &str, name: &str) -> bool {
    let text = content(line);
    let key = parse::name_key(name);
    if is_comment(line) || !parse::name_key(text).contains(&key) {
        return false;
    }
    let before_colon =
        text.split(|c| text::fold(c) == ':').next().filter(|label| label.len() < text.len());
    let label = Builds::NONE.read(text).ok().and_then(|weapon| weapon.label);
    label.as_deref().or(before_colon).is_some_and(|label| parse::name_key(label) == key)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn own(builds: &Builds) -> Vec<&str> {
        builds
            .all()
            .into_iter()
            .filter(|build| !build.is_built_in)
            .map(|build| &*build.text)
            .collect()
    }

    #[test]
    fn every_built_in_build_is_read_and_sets_no_armour_class() {
        let builds = Builds::default();
        assert_eq!((builds.all().len(), &builds.problems[..]), (11, &[][..]));
        for Build { weapon, .. } in builds.all() {
            assert!(!weapon.turn_rules.has(Rule::ArmourClass));
            assert!(weapon.assumption.as_ref().unwrap().contains("slot"));
        }
    }

    #[test]
    fn a_bad_line_is_named_and_costs_only_itself() {
        let file = "\u{feff}# Mine\r\nrogue: 1d4\r\n\r\nBad: 1d\r\n2d6\r\nZo\u{fffd}: 1\r\n  Fighter #1: @ROGUE, attacks 2 # two\r\n";
        let builds = Builds::with_own(file);
        assert_eq!(own(&builds), ["rogue: 1d4", "Fighter #1: @ROGUE, attacks 2 # two"]);
        assert_eq!(builds.named("@Rogue").unwrap().text, "rogue: 1d4");
        let problems = [
            "line 4: the sides are missing",
            "line 5: a build needs a name",
            "line 6: it is not UTF-8",
        ];
        assert_eq!(builds.problems.len(), problems.len());
        for (found, start) in builds.problems.iter().zip(problems) {
            assert!(found.starts_with(start), "{found}");
        }
    }

    #[test]
    fn a_hash_in_a_name_starts_no_comment() {
        let builds = Builds::with_own("Rogue # 2: 1d4\nRogue, # 3: 1d6");
        for (typed, name) in [
            ("@rogue # 2", "Rogue # 2"),
            ("@Rogue # 2, advantage # mine", "Rogue # 2"),
            ("@Rogue # 2 # mine", "Rogue # 2"),
            ("@Rogue, # 3", "Rogue, # 3"),
            ("@Rogue # 20", "Rogue"),
        ] {
            assert_eq!(builds.read(typed).unwrap().build.unwrap(), name);
        }
    }

    #[test]
    fn the_dependents_of_a_build_are_the_later_lines_that_lead_back_to_it() {
        let builds =
            Builds::with_own("Early: @Rogue\nrogue: @Rogue\nA: @ROGUE, ac 9\nB: 1\nC: @A\nD: @B");
        assert_eq!(builds.dependents("Rogue"), ["A", "C"]);
        assert_eq!(builds.dependents("C"), [""; 0]);
    }

    #[test]
    fn of_two_builds_of_one_name_the_later_holds() {
        let builds = Builds::with_own("A: 1\ra: 2\r");
        assert_eq!(own(&builds), ["a: 2"]);
        assert!(builds.problems[0].starts_with("line 2: a is also on an earlier line"));
    }

    #[test]
    fn a_change_leaves_the_rest_of_the_file_as_it_was() {
        let save = BuildChange::Save { name: "Axe".into(), line: "Axe: 1d12".into() };
        let remove = BuildChange::Remove { name: "Axe".into() };
        for (file, saved, removed) in [
            ("", "Axe: 1d12\n", ""),
            ("# Axe: old\nbad line", "# Axe: old\nbad line\nAxe: 1d12\n", "# Axe: old\nbad line"),
            ("AXE: 1d\r\n\r\n B: 2 \r\n", "Axe: 1d12\r\n\r\n B: 2 \r\n", "\r\n B: 2 \r\n"),
            ("Axe: 1\rB: 2\nC: 3\r", "Axe: 1d12\nB: 2\nC: 3\r", "B: 2\nC: 3\r"),
        ] {
            assert_eq!(save.apply(file), saved);
            assert_eq!(remove.apply(file), removed);
        }
        assert_eq!(save.lost_lines("axe: 1d\rB: 2\nAxe: 1d12\nAXE: 3"), ["axe: 1d", "AXE: 3"]);
    }

    #[test]
    fn what_would_not_open_is_refused_with_its_cause() {
        for (name, turn, cause) in [
            ("1d6, ac", "1d4", "part of the weapon"),
            ("#1", "1d4", "cannot hold"),
            ("Long", &"1+".repeat(1000), "2,000 characters"),
        ] {
            assert!(BuildChange::save(name, turn).unwrap_err().contains(cause), "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn whatever_is_saved_opens_as_it_was_saved(
            name in r"(Rogue|Hit|1d6|ac|vex|then|\+4 to hit|2|[ ,.#@(：＃\u{200b}]){1,5}",
            file in r"(Rogue: 2\n|2: @Rogue\r\n|# 2\r|bad){0,3}",
        ) {
            let turn = "1d8+1, to-hit 5, then 1d4";
            if let Ok(change) = BuildChange::save(&name, turn) {
                let builds = Builds::with_own(&change.apply(&file));
                let opened = builds.read(&format!("@{name}")).unwrap();
                prop_assert_eq!(opened.spelled_out(), turn);
            }
        }
    }
}
