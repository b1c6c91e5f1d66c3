//! Words that a data file gives in both languages.

use serde::{Deserialize, Serialize};

use crate::base::text::{Lang, Wording};

/// Something in each language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Both<T = String> {
    pub en: T,
    pub zh: T,
}

impl<T> Both<T> {
    pub fn get(&self, lang: Lang) -> &T {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }
}

impl Both {
    /// A message as prose, so that it can be stored or sent.
    pub fn of(message: &impl Wording) -> Self {
        Self { en: message.word(Lang::En), zh: message.word(Lang::Zh) }
    }
}

impl Wording for Both {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).clone()
    }
}

impl Wording for &Both {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).clone()
    }
}
