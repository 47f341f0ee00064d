//! jemalloc. glibc's allocator takes a fifth of a busy server's time, and keeps the 19 MiB of each
//! password hash.

#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

/// By default freed pages are kept for ten seconds, in which a flood of large requests can take the
/// process past 256 MiB. With no delay at all, submissions are a fifth slower.
// SAFETY: jemalloc declares this symbol for the program to define, as a pointer to a C string.
#[expect(unsafe_code, reason = "the only setting that also reaches `cargo install --git`")]
#[unsafe(export_name = "malloc_conf")]
#[used]
static OPTIONS: &[u8; 19] = b"dirty_decay_ms:100\0";
