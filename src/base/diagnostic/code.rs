//! The kinds of diagnostic. Their names are released: `docs/command-line.md` lists them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    // Files
    FileNotFound,
    FileUnreadable,
    FileKind,
    FixOutdated,
    // Text
    UndecodableText,
    ZeroBytes,
    PastedLineNumbers,
    PastedFence,
    // Scenes
    TomlSyntax,
    UnknownKey,
    MissingKey,
    BadValue,
    DuplicateName,
    UnknownAsset,
    BadAsset,
    MsaaIgnored,
    NoScreenCamera,
    SubMeshNotDrawn,
    KeyIgnored,
    MaskIgnored,
    // Materials
    UnknownShader,
    UndeclaredProperty,
    PropertyType,
    // ShaderLab syntax
    ShaderlabSyntax,
    UnknownCommand,
    MisplacedCommand,
    IncompleteShader,
    StraySemicolon,
    WidePunctuation,
    UnclosedBrace,
    UnclosedComment,
    UnclosedProgram,
    UnclosedString,
    // Passes, tags and state
    EmptyShader,
    NoSubshader,
    NothingToDraw,
    UnknownFallback,
    UnknownPass,
    UnknownQueue,
    QueueInPass,
    UnknownLightMode,
    LightWithoutLightmode,
    BadStateValue,
    OffsetRounded,
    AlphaToMaskIgnored,
    RendererExcluded,
    OutOfView,
    // Surface shaders
    BadSurface,
    UnknownSurfaceOption,
    // URP and stand-ins
    WrongPipeline,
    PassSkipped,
    MissingBuffer,
    ReservedStencilBits,
    StandIn,
    // The preprocessor
    IncludeNotFound,
    UnknownDirective,
    BadDirective,
    MisplacedDirective,
    ErrorDirective,
    // Cg syntax
    Syntax,
    MissingSemicolon,
    Unclosed,
    BadNumber,
    StrayCharacter,
    CurlyQuote,
    FullWidthCharacter,
    // Cg declarations
    Undeclared,
    Redefinition,
    UnknownType,
    VoidVariable,
    ArraySize,
    MemberInitialiser,
    IgnoredInitialiser,
    // Cg expressions
    TypeMismatch,
    ComponentCount,
    UnknownMember,
    IndexOutOfRange,
    NotAValue,
    NotAssignable,
    // Cg functions and flow
    NotAFunction,
    ArgumentCount,
    NoOverload,
    AmbiguousCall,
    NoBody,
    Recursion,
    MissingReturn,
    OutsideLoop,
    BadCase,
    FragmentOnly,
    // Entry points
    NoEntryPoint,
    NoPosition,
    MissingSemantic,
    BadSemantic,
    DuplicateSemantic,
    UninitialisedOutput,
    UnlinkedInput,
    // Lesson files
    LessonVersion,
    InvalidLesson,
    InvalidProse,
    ProseMismatch,
    UnknownName,
    UnknownBuffer,
    // Lesson checks
    ClaimFailed,
    ControlFailed,
    ChallengeUnsound,
    SourceNotFound,
    PixelNotSeen,
    HistoryDisagrees,
    // Any file
    Internal,
    Limit,
    Unsupported,
}

impl Code {
    /// As the command line prints it, such as `unknown-key`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether such an error is due to whypixel, and says nothing against a shader.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Unsupported | Self::Limit | Self::Internal)
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_manual_lists_every_diagnostic_code() {
        let manual = include_str!("../../../docs/command-line.md");
        let mut codes: Vec<_> = Code::VARIANTS.iter().map(|code| code.name()).collect();
        assert!(codes.contains(&"unsupported") && codes.contains(&"claim-failed"));
        codes.retain(|code| !manual.contains(&format!("`{code}`")));
        assert!(codes.is_empty(), "docs/command-line.md lacks {codes:?}");
    }
}
