//! Messages about what went wrong, which the player sees one at a time.

/// A message for the player.
#[derive(PartialEq)]
pub enum Notice {
    /// Shown only the first time, for a problem that would recur, such as a missing folder.
    Once(String),
    /// Shown every time, for the failure of something that the player asked for.
    EachTime(String),
}

/// Every notice so far, and how many of them have been dismissed.
#[derive(Default)]
pub struct Notices {
    all: Vec<Notice>,
    dismissed: usize,
}

impl Notices {
    /// Adds `notice`, unless it is a `Once` that has been added before.
    pub fn add(&mut self, notice: Notice) {
        if matches!(notice, Notice::EachTime(_)) || !self.all.contains(&notice) {
            self.all.push(notice);
        }
    }

    /// The notices that have not been dismissed, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = &str> {
        let waiting = self.all.iter().skip(self.dismissed);
        waiting.map(|(Notice::Once(text) | Notice::EachTime(text))| text.as_str())
    }

    /// Dismisses the oldest notice that is waiting.
    pub fn dismiss(&mut self) {
        self.dismissed = self.all.len().min(self.dismissed + 1);
    }
}
