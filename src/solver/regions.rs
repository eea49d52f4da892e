//! The size of every cell's region.
//!
//! Union-find in one sweep, inside the table that it returns. A flood fill would need a queue as
//! well, and would miss the cache on every step of a region that runs north to south.

/// Marks an entry that holds a region's size. Any other entry is the index of an earlier cell of
/// the same region.
const ROOT: u32 = 1 << 31;

pub(super) fn sizes(numbers: &[u8], cols: usize) -> Vec<u32> {
    let mut links = vec![0; numbers.len()];
    let mut above = &vec![0; cols][..];
    for (row, start) in numbers.chunks_exact(cols).zip((0..).step_by(cols)) {
        let (mut left, mut above_left, mut root) = (0, 0, 0);
        for ((&number, &up), i) in row.iter().zip(above).zip(start..) {
            if number != left && number != up {
                root = i;
                links[i] = ROOT | 1;
            } else {
                if number != left {
                    root = find(&mut links, i - cols);
                } else if number == up && number != above_left {
                    let other = find(&mut links, i - cols);
                    root = join(&mut links, root, other);
                }
                links[i] = root as u32;
                links[root] += 1;
            }
            (left, above_left) = (number, up);
        }
        above = row;
    }
    // Links point backwards, so each one's target already holds its final size.
    for i in 0..links.len() {
        let link = links[i];
        let source = if link & ROOT == 0 { link as usize } else { i };
        links[i] = links[source] & !ROOT;
    }
    links
}

fn find(links: &mut [u32], mut at: usize) -> usize {
    while links[at] & ROOT == 0 {
        let parent = links[at] as usize;
        if links[parent] & ROOT != 0 {
            return parent;
        }
        links[at] = links[parent];
        at = links[at] as usize;
    }
    at
}

fn join(links: &mut [u32], a: usize, b: usize) -> usize {
    let (first, second) = (a.min(b), a.max(b));
    if first != second {
        links[first] += links[second] & !ROOT;
        links[second] = first as u32;
    }
    first
}
