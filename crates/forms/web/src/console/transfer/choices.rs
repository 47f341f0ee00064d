//! The values and labels of the drop-down lists on the export and import pages.

pub const FORMATS: [(&str, &str); 3] =
    [("xlsx", "Excel workbook, with a codebook"), ("csv", "CSV"), ("jsonl", "JSON Lines")];

pub const HEADINGS: [(&str, &str); 3] = [
    ("ids", "Ids, which an import reads back"),
    ("questions", "The questions"),
    ("short", "Short names, for R, SPSS and Stata"),
];

pub const VALUES: [(&str, &str); 3] =
    [("labels", "Labels"), ("scores", "Scores"), ("codes", "Codes: 1 for the first, and so on")];

/// Leaves the flag out.
pub const DETECT: (&str, &str) = ("", "Tell from the file");

pub const DATE_ORDERS: [(&str, &str); 4] = [
    DETECT,
    ("dmy", "Day first: 31/12/2026"),
    ("mdy", "Month first: 12/31/2026"),
    ("ymd", "Year first: 26/12/31"),
];

pub const SEPARATORS: [(&str, &str); 5] = [
    DETECT,
    ("comma", "A comma"),
    ("semicolon", "A semicolon"),
    ("tab", "A tab"),
    ("pipe", "A vertical bar"),
];

pub const DECIMALS: [(&str, &str); 3] =
    [DETECT, ("point", "A point: 1,234.5"), ("comma", "A comma: 1.234,5")];

pub const ENCODINGS: [(&str, &str); 10] = [
    ("", "UTF-8"),
    ("windows-1252", "Western European"),
    ("windows-1250", "Central European"),
    ("windows-1251", "Cyrillic"),
    ("windows-1256", "Arabic"),
    ("gb18030", "Simplified Chinese"),
    ("big5", "Traditional Chinese"),
    ("shift_jis", "Japanese"),
    ("euc-kr", "Korean"),
    ("utf-16le", "UTF-16"),
];
