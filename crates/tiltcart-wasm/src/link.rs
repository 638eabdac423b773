//! A board as part of an address. `docs/playground.md` gives the format, which must stay readable for ever.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use crc::{CRC_32_ISO_HDLC, Crc};
use tiltcart::{Board, carts::Rules, format};

const VERSION: u32 = 1;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The link of a larger board would be too long to send to anybody.
const MOST_CELLS: usize = 256 * 256;

/// What two bits say of a cell.
const FLOOR: u8 = 0;
const WALL: u8 = 1;
const LETTER: u8 = 2;

/// Why a link gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It is not what [`encode`] writes for any board.
    Damaged,
    /// It has this later format version.
    Newer(u32),
}

/// The link of `board`, or `None` for a scenario or a board that is too large.
pub fn encode(board: &Board) -> Option<String> {
    let rows = format::rows(board);
    let cells = rows.len() * rows[0].len();
    if cells > MOST_CELLS || matches!(board, Board::Carts(board) if board.rules() != Rules::Puzzle) {
        return None;
    }
    let (mut codes, mut letters) = (vec![0; cells.div_ceil(4)], Vec::new());
    for (index, symbol) in rows.iter().flat_map(|row| row.bytes()).enumerate() {
        let code = match symbol {
            b'.' => FLOOR,
            b'#' => WALL,
            _ => LETTER,
        };
        codes[index / 4] |= code << (index % 4 * 2);
        letters.extend((code == LETTER).then_some(symbol));
    }
    let [rows, cols] = [rows.len(), rows[0].len()].map(|side| (side as u16).to_le_bytes());
    let mut bytes = [&rows[..], &cols, &codes, &letters].concat();
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    Some(format!("{VERSION}.{}", BASE64.encode(bytes)))
}

/// The board of `link`.
pub fn decode(link: &str) -> Result<Board, LinkError> {
    let (version, payload) = link.split_once('.').ok_or(LinkError::Damaged)?;
    if let Ok(version) = version.parse()
        && version > VERSION
    {
        return Err(LinkError::Newer(version));
    }
    // Writing the link again checks its version, its checksum and its length, and that the reader took no liberty.
    let board = unpack(payload).and_then(|text| text.parse().ok());
    board.filter(|board| encode(board).is_some_and(|again| again == link)).ok_or(LinkError::Damaged)
}

/// The grid under its header.
fn unpack(payload: &str) -> Option<String> {
    let bytes = BASE64.decode(payload).ok()?;
    let (&rows, rest) = bytes.split_first_chunk()?;
    let (&cols, rest) = rest.split_first_chunk()?;
    let [rows, cols] = [rows, cols].map(|side| usize::from(u16::from_le_bytes(side)));
    let (codes, letters) = rest.split_at_checked((rows * cols).div_ceil(4))?;
    let mut letters = letters.iter().copied();
    let symbol = |index: usize| match codes[index / 4] >> (index % 4 * 2) & 3 {
        FLOOR => Some(b'.'),
        WALL => Some(b'#'),
        _ => letters.next().filter(u8::is_ascii_alphabetic),
    };
    let symbols: Vec<u8> = (0..rows * cols).map(symbol).collect::<Option<_>>()?;
    let lines: Vec<&[u8]> = symbols.chunks(cols.max(1)).collect();
    Some(format!("{rows} {cols}\n{}\n", String::from_utf8_lossy(&lines.join(&b'\n'))))
}
