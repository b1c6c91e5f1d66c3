//! Wording in English and Simplified Chinese. Each folder declares its messages in its `text` module.
//!
//! A message is an enum value holding its arguments, and becomes prose only when it is shown.
//! The macros want both languages and every argument in each, so a gap is a compile error.
//! Words between backticks are code.

use std::fmt;
use std::sync::Arc;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Zh,
}

/// Anything that can be said in either language: a message, or an argument of one.
pub trait Wording: Send + Sync {
    fn word(&self, lang: Lang) -> String;
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl Wording for $type {
            fn word(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}
same_in_every_language!(
    String,
    &'static str,
    char,
    u8,
    u32,
    i32,
    i64,
    usize,
    f32,
    crate::base::files::FilePath
);

impl<T: Wording> Wording for Option<T> {
    fn word(&self, lang: Lang) -> String {
        self.as_ref().map(|message| message.word(lang)).unwrap_or_default()
    }
}

impl Lang {
    /// From a tag such as `zh-CN`. Any language that we lack is English.
    pub fn from_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Zh } else { Self::En }
    }

    /// As HTML's `lang` attribute wants it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-Hans",
        }
    }
}

/// Any message, with its type forgotten.
#[derive(Clone)]
pub struct Text(Arc<dyn Wording>);

impl Text {
    pub fn new(message: impl Wording + 'static) -> Self {
        Self(Arc::new(message))
    }
}

impl Wording for Text {
    fn word(&self, lang: Lang) -> String {
        self.0.word(lang)
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.word(Lang::En) == other.word(Lang::En)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.word(Lang::En).fmt(f)
    }
}

/// Declares enums of messages: `Variant { argument: Type } => "English", "中文";`.
macro_rules! messages {
    ($($(#[$doc:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })? => $en:literal, $zh:literal;)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl $crate::base::text::Wording for $name {
            fn word(&self, lang: $crate::base::text::Lang) -> String {
                // The site fetches every function of this name late, and its words with it.
                #[inline(never)]
                fn in_chinese(message: &$name) -> String {
                    $crate::base::text::spacing::closed_up(&match message {$(
                        $name::$variant $({ $($field),* })? => format!($zh $($(, $field = $crate::base::text::spacing::marked($crate::base::text::Wording::word($field, $crate::base::text::Lang::Zh)))*)?),
                    )*})
                }
                match lang {
                    $crate::base::text::Lang::En => match self {$(
                        Self::$variant $({ $($field),* })? => format!($en $($(, $field = $crate::base::text::Wording::word($field, lang))*)?),
                    )*},
                    $crate::base::text::Lang::Zh => in_chinese(self),
                }
            }
        }
    )*};
}

/// Like `messages!`, for messages that head a diagnostic: `Variant { .. } = Code => ..`.
macro_rules! problems {
    ($($(#[$doc:meta])* pub enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })? = $code:ident => $en:literal, $zh:literal;)*
    })*) => {$(
        messages! {
            $(#[$doc])*
            pub enum $name { $($variant $({ $($field: $type),* })? => $en, $zh;)* }
        }

        impl $crate::base::diagnostic::Problem for $name {
            fn code(&self) -> $crate::base::diagnostic::Code {
                match self {
                    $(Self::$variant { .. } => $crate::base::diagnostic::Code::$code,)*
                }
            }
        }
    )*};
}

pub mod both;
pub mod common;
pub mod limits;
pub mod spacing;
pub mod toml;
pub mod untrusted;
