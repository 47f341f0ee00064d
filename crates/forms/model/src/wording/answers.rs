//! What an answer must be: said as a hint before it is given, and as an error after.

phrases! {
    REQUIRED = "answer-required";
    MUST_AGREE = "answer-must-agree";
    EVERY_ROW = "answer-every-row";
    NO_SUCH_FIELD = "answer-no-such-field";
    NOT_A_ROW = "answer-not-a-row"(given);
    NOT_AN_OPTION = "answer-not-an-option"(given);
    ONE_OPTION = "answer-one-option";
    ONE_A_ROW = "answer-one-a-row";
    FEWEST_TICKS = "answer-fewest-ticks"(count);
    MOST_TICKS = "answer-most-ticks"(count);
    TEXT = "answer-text";
    SHORTEST = "answer-shortest"(count);
    LONGEST = "answer-longest"(count);
    EMAIL = "answer-email";
    PHONE = "answer-phone";
    URL = "answer-url";
    NUMBER = "answer-number";
    TOO_MANY_DIGITS = "answer-too-many-digits";
    TWO_NUMBERS = "answer-two-numbers"(given, whole, decimal);
    LOWEST = "answer-lowest"(min);
    HIGHEST = "answer-highest"(max);
    DATE = "answer-date"(example);
    TIME = "answer-time";
    EARLIEST = "answer-earliest"(min);
    LATEST = "answer-latest"(max);
    TAKEN = "answer-taken";
    OPTION_FULL = "answer-option-full"(label);
    WHICH_OTHER = "answer-which-other"(label);
    BROKEN_LINK = "answer-broken-link";
    RANKED_TWICE = "answer-ranked-twice";
    FEWEST_RANKED = "answer-fewest-ranked"(count);
    MOST_RANKED = "answer-most-ranked"(count);
    FILE = "answer-file";
    FILE_KINDS = "answer-file-kinds"(kinds);
    FILE_SIZE = "answer-file-size"(size);
    FILE_EMPTY = "answer-file-empty";
    FILE_GONE = "answer-file-gone"(name);
    FILE_FAILED = "answer-file-failed";
    NO_ROOM = "answer-no-room";
    FEWEST_FILES = "answer-fewest-files"(count);
    MOST_FILES = "answer-most-files"(count);
}
