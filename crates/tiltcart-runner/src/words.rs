//! Every sentence that the runner says, in English and in Korean.

use std::{fmt::Display, io::ErrorKind};

use tiltcart::{Kind, Lang, Say, format::printable};

use crate::{BuildError, Language, RunError, Source};

/// Formats the English or the Korean text. Both may name local variables in braces.
macro_rules! tr {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            Lang::Korean => format!($korean),
            _ => format!($english),
        }
    };
}

fn shown(text: impl Display) -> String {
    printable(&text.to_string())
}

impl Say for BuildError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownExtension(path) => {
                let known: Vec<_> = Language::EXTENSIONS.iter().map(|(_, all)| format!(".{}", all[0])).collect();
                let (path, known) = (shown(path.display()), known.join(" "));
                tr!(
                    lang,
                    "cannot tell the language of {path} from its extension (known: {known}). For any other language, \
                     give the command that runs it: --run 'COMMAND'",
                    "{path}: 확장자로 언어를 알 수 없습니다(지원: {known}). 다른 언어라면 --run '명령'으로 실행 방법을 \
                     알려 주세요.",
                )
            }
            Self::Unreadable(path, error) => {
                let (path, cause) = (shown(path.display()), shown(error));
                match error.kind() {
                    ErrorKind::NotFound => tr!(
                        lang,
                        "there is no file {path}. Check its name and folder.",
                        "{path} 파일이 없습니다. 이름과 폴더를 확인해 주세요.",
                    ),
                    _ => tr!(lang, "cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}"),
                }
            }
            Self::NotSource(path) => {
                let path = shown(path.display());
                tr!(
                    lang,
                    "{path} is binary or over 16 MiB. Give the source file that you would submit.",
                    "{path} 파일은 바이너리이거나 16 MiB를 넘습니다. 제출할 소스 파일을 지정해 주세요.",
                )
            }
            Self::NotPython => {
                tr!(lang, "PyPy runs only Python files (.py).", "PyPy로는 파이썬 파일(.py)만 실행할 수 있습니다.")
            }
            Self::NoFunctionForm(language) => {
                let language = name(*language);
                tr!(
                    lang,
                    "problem 250134 has no solution function in {language}. Read the maze from standard input, print \
                     the answer, and use --run 'COMMAND'.",
                    "250134번에는 {language}용 solution 함수 형식이 없습니다. 표준 입력으로 미로를 읽고 답을 출력하게 \
                     한 뒤 --run '명령'으로 실행해 주세요.",
                )
            }
            Self::MissingTool(language) => {
                let (language, (tool, source)) = (name(*language), tool(*language));
                tr!(
                    lang,
                    "{language} needs {tool}, which is not on the PATH. To get it: {source}",
                    "{language} 실행에 필요한 프로그램을 PATH에서 찾지 못했습니다: {tool}. 설치 방법: {source}",
                )
            }
            Self::DoesNotCompile { output } => {
                let output = output.lines().map(printable).collect::<Vec<_>>().join("\n");
                tr!(lang, "the program does not compile:\n{output}", "컴파일에 실패했습니다:\n{output}")
            }
            Self::BadCommand(line) => {
                let line = shown(line);
                tr!(
                    lang,
                    "the command '{line}' is empty or incomplete. Check its quotes and brackets.",
                    "명령이 비어 있거나 완전하지 않습니다: '{line}'. 따옴표와 괄호를 확인해 주세요.",
                )
            }
            Self::CommandNotFound(program) => {
                let program = shown(program);
                tr!(
                    lang,
                    "there is no executable {program}. Check the name; a program in this folder is written ./NAME.",
                    "실행 파일을 찾지 못했습니다: {program}. 이름을 확인해 주세요. 현재 폴더의 프로그램은 ./이름 \
                     형태로 적습니다.",
                )
            }
            Self::CompilerOverLimit => tr!(
                lang,
                "the compiler ran out of time or memory. Look for a huge array with an initial value.",
                "컴파일러가 시간 또는 메모리 한도를 넘었습니다. 초깃값을 준 아주 큰 배열이 있는지 확인해 주세요.",
            ),
            Self::Run(error) => error.say(lang),
        }
    }
}

impl Say for RunError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Stopped => tr!(lang, "stopped", "중단했습니다"),
            Self::CannotStart(program, error) => {
                let (program, error) = (shown(program), shown(error));
                tr!(lang, "cannot start {program}: {error}", "{program} 실행을 시작할 수 없습니다: {error}")
            }
            Self::System(error) => {
                let error = shown(error);
                tr!(
                    lang,
                    "cannot run the program: {error}. Check that the temporary folder exists and has room.",
                    "프로그램을 실행할 수 없습니다: {error}. 임시 폴더가 있는지, 공간이 남았는지 확인해 주세요.",
                )
            }
        }
    }
}

/// Stands in for a compiler's message, and so is in English as those are.
pub(crate) fn no_entry(source: &Source, kind: Kind) -> String {
    let expected = match (kind, source.language) {
        (Kind::Tilt, Language::Kotlin) => "fun main()",
        (Kind::Tilt, Language::Java) => "public static void main(String[] args)",
        (_, Language::C) => "int solution(int** maze, size_t maze_rows, size_t maze_cols)",
        (_, Language::Cpp) => "int solution(vector<vector<int>> maze)",
        (_, Language::Java) => "class Solution { public int solution(int[][] maze) }",
        (_, Language::Kotlin) => "class Solution { fun solution(maze: Array<IntArray>): Int }",
        (_, Language::JavaScript) => "function solution(maze)",
        (_, Language::Python | Language::PyPy) => "def solution(maze):",
        (_, Language::Rust) => "fn main()",
    };
    format!("{}: error: no function to call; expected\n    {expected}", source.name)
}

fn name(language: Language) -> &'static str {
    match language {
        Language::Python => "Python",
        Language::PyPy => "PyPy",
        Language::C => "C",
        Language::Cpp => "C++",
        Language::Java => "Java",
        Language::JavaScript => "JavaScript",
        Language::Rust => "Rust",
        Language::Kotlin => "Kotlin",
    }
}

/// What a language needs, and where to get it on this system.
fn tool(language: Language) -> (&'static str, &'static str) {
    let here = |linux, macos, windows| match std::env::consts::OS {
        "macos" => macos,
        "windows" => windows,
        _ => linux,
    };
    match language {
        Language::Python => ("python3 (3.8+)", "https://www.python.org/downloads/"),
        Language::PyPy => ("pypy3 (3.8+)", "https://pypy.org/download.html"),
        Language::C => ("gcc / clang", here("apt install gcc", "xcode-select --install", "https://www.msys2.org")),
        Language::Cpp => ("g++ / clang++", here("apt install g++", "xcode-select --install", "https://www.msys2.org")),
        Language::Java => ("javac (JDK)", "https://adoptium.net"),
        Language::JavaScript => ("node", "https://nodejs.org"),
        Language::Rust => ("rustc", "https://rustup.rs"),
        Language::Kotlin => ("kotlinc + javac (JDK)", "https://kotlinlang.org/docs/command-line.html"),
    }
}
