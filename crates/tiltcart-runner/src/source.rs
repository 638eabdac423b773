//! A source file: its language and its text.

use std::{fs::File, io::Read, path::Path};

use tiltcart::format::decode;

use crate::BuildError;

/// Judges take far less. The cap keeps a mistaken file from filling the memory.
const MAX_BYTES: u64 = 16 << 20;

/// A language that can be built, with the implementation where there is a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `.py`, on CPython
    Python,
    /// `.py`, on PyPy
    PyPy,
    /// `.c`
    C,
    /// `.cpp`, `.cc`, `.cxx`, `.c++`
    Cpp,
    /// `.java`
    Java,
    /// `.js`, `.cjs`, `.mjs`
    JavaScript,
    /// `.rs`
    Rust,
    /// `.kt`
    Kotlin,
}

impl Language {
    /// Each language's usual extension comes first.
    pub(crate) const EXTENSIONS: &[(Self, &[&str])] = &[
        (Self::Python, &["py"]),
        (Self::C, &["c"]),
        (Self::Cpp, &["cpp", "cc", "cxx", "c++"]),
        (Self::Java, &["java"]),
        (Self::JavaScript, &["js", "cjs", "mjs"]),
        (Self::Rust, &["rs"]),
        (Self::Kotlin, &["kt"]),
    ];

    fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(Self::EXTENSIONS.iter().find(|(_, known)| known.contains(&extension.as_str()))?.0)
    }
}

/// A learner's source file, read into memory.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) language: Language,
    /// The file's name without its folder, for messages.
    pub(crate) name: String,
    text: String,
}

impl Source {
    /// Reads a file saved in UTF-8, UTF-16 or CP949. Its extension tells the language.
    pub fn open(path: &Path) -> Result<Self, BuildError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| BuildError::Unreadable(path.into(), error))?;
        let language = Language::of(path).ok_or_else(|| BuildError::UnknownExtension(path.into()))?;
        let (too_long, text) = (bytes.len() as u64 > MAX_BYTES, decode(bytes));
        if too_long || text.contains('\0') {
            return Err(BuildError::NotSource(path.into()));
        }
        Ok(Self { language, name: path.file_name().unwrap_or_default().to_string_lossy().into(), text })
    }

    /// The decoded text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Runs this Python file on PyPy.
    pub fn on_pypy(self) -> Result<Self, BuildError> {
        match self.language {
            Language::Python | Language::PyPy => Ok(Self { language: Language::PyPy, ..self }),
            _ => Err(BuildError::NotPython),
        }
    }

    /// Whether any of `words` occurs in the text, be it in a comment.
    pub(crate) fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.contains(word))
    }
}
