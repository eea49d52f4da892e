//! A solution as a learner might write it, sharing no code with dicewalk, with one fault switched on
//! by its first argument. Tests and the checker's benchmark compile it with `rustc`.

use std::hash::{BuildHasher, RandomState};

/// Each fault, its stage, its finding's part if it gets one, whether it has a name in the catalogue,
/// and the most cells it needs.
pub const FAULTS: [(&str, &str, &str, bool, usize); 51] = [
    ("neighbours-only", "scoring", "region", true, 16),
    ("straight-lines", "scoring", "region", true, 16),
    ("ignores-numbers", "scoring", "region", true, 16),
    ("start-counted-twice", "scoring", "region", true, 16),
    ("diagonal-regions", "scoring", "region", true, 16),
    ("square-score-table", "scoring", "region", true, 16),
    ("first-move-unmultiplied", "scoring", "", true, 16),
    ("rolls-inverted", "movement", "faces", true, 16),
    ("mirrored-die", "movement", "faces", true, 16),
    ("top-face-compared", "movement", "faces", true, 16),
    ("turns-swapped", "movement", "turn", true, 16),
    ("rolls-before-bounce", "movement", "edge", true, 16),
    ("bounce-forgotten", "movement", "edge", true, 16),
    ("one-roll-copied:0", "movement", "faces", true, 16),
    ("one-roll-copied:1", "movement", "faces", true, 16),
    ("one-roll-copied:2", "movement", "faces", true, 16),
    ("one-roll-copied:3", "movement", "faces", true, 16),
    ("one-turn-entry", "movement", "turn", false, 16),
    ("turns-when-equal", "movement", "turn", false, 16),
    ("starts-south", "movement", "step", false, 16),
    ("compares-with-size", "movement", "", false, 16),
    ("north-bounce-forgotten", "movement", "edge", false, 16),
    ("wraps-round", "movement", "edge", false, 16),
    ("stalls-at-edge", "movement", "edge", false, 16),
    ("slips-in-one-orientation", "movement", "faces", false, 16),
    ("adds-instead", "scoring", "", false, 16),
    ("multiplies-by-face", "scoring", "", false, 16),
    ("multiplies-twice", "scoring", "", false, 16),
    ("count-never-reset", "scoring", "region", false, 16),
    ("visited-never-cleared", "scoring", "region", false, 16),
    ("fill-skips-last-row", "scoring", "region", false, 16),
    ("fill-never-goes-north", "scoring", "region", false, 16),
    ("no-score-on-bounce", "scoring", "edge", false, 16),
    ("nines-count-as-eights", "scoring", "", false, 16),
    ("scores-the-start", "scoring", "", false, 16),
    ("sixteen-bit-total", "scoring", "", false, 16),
    ("queue-of-100", "scoring", "region", false, 130),
    ("column-20-missing", "scoring", "region", false, 40),
    ("bottom-table", "movement", "faces", false, 16),
    ("bottom-is-zero", "movement", "turn", false, 16),
    ("turns-first", "movement", "step", false, 16),
    ("adds-twice", "scoring", "region", false, 16),
    ("face-overwritten", "movement", "faces", false, 16),
    ("start-die-typo", "movement", "faces", false, 16),
    ("no-tip-on-bounce", "movement", "edge", false, 16),
    ("no-turn-after-bounce", "movement", "edge", false, 16),
    ("stays-on-bounce", "movement", "edge", false, 16),
    ("reverse-mod-two", "movement", "edge", false, 16),
    ("negative-modulo", "movement", "turn", false, 16),
    ("west-is-zero", "movement", "step", false, 16),
    ("fill-unmarks", "scoring", "region", false, 16),
];

/// North, east, south, west.
const STEPS: [(i64, i64); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

struct Grid {
    n: i64,
    m: i64,
    cells: Vec<i64>,
}

impl Grid {
    fn at(&self, r: i64, c: i64) -> Option<i64> {
        ((0..self.n).contains(&r) && (0..self.m).contains(&c))
            .then(|| self.cells[(r * self.m + c) as usize])
    }

    fn count(&self, fault: &str, start: (i64, i64), seen: &mut [bool]) -> i64 {
        let mut steps = STEPS.to_vec();
        match fault {
            "fill-unmarks" => return self.count_unmarking(start, seen, 0),
            "count-is-zero" => return 0,
            "diagonal-regions" => steps.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]),
            "fill-never-goes-north" => drop(steps.remove(0)),
            _ => {}
        }
        seen[(start.0 * self.m + start.1) as usize] = fault != "start-counted-twice";
        let (mut queue, mut head) = (vec![(start, (0, 0))], 0);
        while let Some(&((r, c), came)) = queue.get(head) {
            for &step in &steps {
                let (r, c) = (r + step.0, c + step.1);
                let blocked = match fault {
                    "neighbours-only" => head > 0,
                    "straight-lines" => head > 0 && step != came,
                    "fill-skips-last-row" => r == self.n - 1,
                    "column-20-missing" => c == 19,
                    "queue-of-100" => queue.len() == 100,
                    _ => false,
                };
                let alike = self.at(r, c) == self.at(start.0, start.1)
                    || (fault == "ignores-numbers" && self.at(r, c).is_some());
                if alike
                    && !blocked
                    && !std::mem::replace(&mut seen[(r * self.m + c) as usize], true)
                {
                    queue.push(((r, c), step));
                }
            }
            head += 1;
        }
        queue.len() as i64
    }

    /// A depth-first fill that takes back its first few marks as it returns.
    fn count_unmarking(&self, (r, c): (i64, i64), seen: &mut [bool], depth: usize) -> i64 {
        let (index, mut count) = ((r * self.m + c) as usize, 1);
        seen[index] = true;
        for (down, right) in STEPS {
            let next = (r + down, c + right);
            if self.at(next.0, next.1) == self.at(r, c)
                && !seen[(next.0 * self.m + next.1) as usize]
            {
                count += self.count_unmarking(next, seen, depth + 1);
            }
        }
        seen[index] = depth >= 4;
        count
    }
}

/// The faces are top, bottom, north, south, east, west.
fn tip(die: [i64; 6], way: usize) -> [i64; 6] {
    let [t, b, n, s, e, w] = die;
    [
        [s, n, t, b, e, w],
        [w, e, n, s, t, b],
        [n, s, b, t, e, w],
        [e, w, n, s, b, t],
    ][way]
}

fn tip_faultily(mut die: [i64; 6], way: usize, fault: &str) -> [i64; 6] {
    /// For each heading, a next bottom face for each bottom face. No such table can be right.
    const NEXT_BOTTOM: [[i64; 6]; 4] = [
        [5, 1, 2, 2, 6, 2],
        [3, 3, 1, 6, 3, 3],
        [2, 6, 5, 5, 1, 5],
        [4, 4, 6, 1, 4, 4],
    ];
    if fault == "bottom-table" {
        die[1] = NEXT_BOTTOM[way][die[1] as usize - 1];
        return die;
    }
    die = tip(die, way);
    if fault == "face-overwritten" && way == 2 {
        die[3] = die[0];
    }
    die
}

pub fn solve(input: &str, fault: &str) -> i64 {
    let mut numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    let codetree = input
        .lines()
        .next()
        .is_some_and(|header| header.split(' ').count() == 2);
    if codetree {
        numbers.insert(0, numbers[0]);
    }
    let grid = Grid {
        n: numbers[0],
        m: numbers[1],
        cells: numbers[3..].to_vec(),
    };
    let mut die = if codetree != (fault == "mirrored-die") {
        [1, 6, 5, 2, 3, 4]
    } else {
        [1, 6, 2, 5, 3, 4]
    };
    if fault == "start-die-typo" {
        die[2] = 3;
    }
    if fault == "bottom-is-zero" {
        die = [0; 6];
    }
    let mut is_stuck = false;
    let starts_south = fault == "starts-south" || (fault == "turns-first" && grid.cells[0] != 6);
    let (mut r, mut c, mut way) = (0, 0, if starts_south { 2 } else { 1 });
    let mut seen = vec![false; grid.cells.len()];
    let mut total = if fault == "scores-the-start" {
        grid.cells[0] * grid.count(fault, (0, 0), &mut seen)
    } else {
        0
    };
    let mut counted = 0;
    for number in 1..=numbers[2] {
        let old = way;
        let bounced = grid.at(r + STEPS[way].0, c + STEPS[way].1).is_none()
            && fault != "wraps-round"
            && !(fault == "west-is-zero" && way == 3);
        if bounced {
            // Numbered from east, `% 2` leaves east and south as they are.
            if fault != "reverse-mod-two" || way == 0 || way == 3 {
                way = (way + 2) % 4;
            }
            if fault == "stalls-at-edge" {
                continue;
            }
        }
        let stays = match fault {
            "stays-on-bounce" => bounced,
            "reverse-mod-two" => bounced && way == old,
            "west-is-zero" => way == 3,
            _ => is_stuck,
        };
        if !stays {
            (r, c) = (
                (r + STEPS[way].0).rem_euclid(grid.n),
                (c + STEPS[way].1).rem_euclid(grid.m),
            );
        }
        let inverted = fault == "rolls-inverted"
            || fault
                .strip_prefix("one-roll-copied:")
                .is_some_and(|which| which.parse() == Ok(way))
            || (fault == "slips-in-one-orientation" && (die[0], die[2], way) == (4, 5, 0));
        let tipped = match fault {
            _ if inverted => (way + 2) % 4,
            "rolls-before-bounce" => old,
            _ => way,
        };
        if !(bounced && (stays || fault == "no-tip-on-bounce")) {
            die = tip_faultily(die, tipped, fault);
        }

        if fault != "visited-never-cleared" {
            seen.fill(false);
        }
        let (tile, size) = (
            grid.cells[(r * grid.m + c) as usize],
            grid.count(fault, (r, c), &mut seen),
        );
        counted += size;
        total += match fault {
            "count-never-reset" => tile * counted,
            "multiplies-twice" => tile * tile * size,
            "square-score-table" if c >= grid.n => 0,
            "no-score-on-bounce" if bounced => 0,
            "first-move-unmultiplied" if number == 1 => size,
            "adds-twice" => 2 * tile * size,
            "adds-instead" => tile + size,
            "multiplies-by-face" => die[1] * size,
            "nines-count-as-eights" => tile.min(8) * size,
            _ => tile * size,
        };

        if fault == "bounce-forgotten" || (fault == "north-bounce-forgotten" && old == 0) {
            way = old;
        }
        let face = if fault == "top-face-compared" {
            die[0]
        } else {
            die[1]
        };
        way += match (
            fault,
            (face
                - if fault == "compares-with-size" {
                    size
                } else {
                    tile
                })
            .signum(),
        ) {
            ("turns-swapped", sign) => (4 - sign) as usize,
            ("no-turn-after-bounce", _) if bounced => 0,
            ("negative-modulo", -1) if way == 1 => {
                is_stuck = true;
                0
            }
            ("turns-when-equal", 0) => 1,
            ("one-turn-entry", -1) if way == 0 => 1,
            (_, sign) => (4 + sign) as usize,
        };
        way %= 4;
    }
    if fault == "sixteen-bit-total" {
        i64::from(total as i16)
    } else {
        total
    }
}

/// Besides the faults, the argument can name a habit of real programs. A second is then the fault.
pub fn main() {
    let fault = std::env::args().nth(2);
    let habit = std::env::args().nth(1).unwrap_or_default();
    let read = match habit.as_str() {
        "opens-input-txt" => std::fs::read_to_string("input.txt"),
        "own-file" => std::fs::read_to_string("23288.txt"),
        "built-in-case" => Ok("2 2 1\n1 4\n2 3\n".to_owned()),
        "silent" => return,
        "spoils-input-txt" => std::fs::write("input.txt", "log")
            .and_then(|()| std::io::read_to_string(std::io::stdin())),
        "prefers-input-txt" => std::fs::read_to_string("input.txt")
            .inspect(|_| println!("debugging at home"))
            .or_else(|_| std::io::read_to_string(std::io::stdin())),
        "takes-memory" | "child-takes-memory" | "writes-a-file" | "writes-files" => {
            return take_without_end(&habit);
        }
        "hangs" => return std::thread::sleep(std::time::Duration::MAX),
        _ => std::io::read_to_string(std::io::stdin()),
    };
    let input = read.unwrap_or_else(|error| panic!("{error:?}"));
    let case = if habit.contains("counts-cases") {
        input.strip_prefix("1\n").unwrap_or_default()
    } else {
        &input
    };
    if habit.contains("codetree") {
        let header = case.lines().next().unwrap_or_default();
        assert_eq!(header.split(' ').count(), 2, "too many values to unpack");
    }
    let mut words: Vec<_> = case.splitn(3, ' ').collect();
    match habit.as_str() {
        "k-on-its-own-line" => {
            let counts = case.lines().take(2).map(|line| line.split(' ').count());
            assert!(counts.eq([2, 1]), "too many values to unpack");
        }
        "columns-first" => words.swap(0, 1),
        "waits" => std::thread::sleep(std::time::Duration::from_millis(5100)),
        "pauses" => std::thread::sleep(std::time::Duration::from_millis(1200)),
        _ => {}
    }
    let answer = solve(&words.join(" "), fault.as_ref().unwrap_or(&habit));
    match habit.as_str() {
        "chatty" => println!("debug 1 2\n#1 {answer}time: 0.001"),
        "prints-a-time" => println!("{answer}\ntime: 0.25"),
        "prints-a-word" => println!("total = {answer}"),
        "labels" | "labels-counts-cases" => println!("#1 {answer}"),
        "pads-and-logs" => {
            eprint!("{}", "a board after a move\n".repeat(100_000));
            println!("\n  {answer} \r\n");
        }
        "unstable" => {
            let noise = RandomState::new().hash_one(());
            println!("{}", answer + (noise % 1000) as i64);
        }
        "crashes" if answer > 20 => panic!("index out of range"),
        "prints-forever" => loop {
            println!("{}", "still going ".repeat(80));
        },
        "leaves-a-child" => {
            let _ = std::env::current_exe()
                .and_then(|own| std::process::Command::new(own).arg("hangs").spawn());
            println!("{answer}");
        }
        _ => println!("{answer}"),
    }
}

/// Each has an end after all, so that a check that fails to stop it does no harm.
fn take_without_end(habit: &str) {
    use std::io::Write;
    let mut blocks = Vec::new();
    if habit == "child-takes-memory" {
        let _ = std::env::current_exe()
            .and_then(|own| std::process::Command::new(own).arg("takes-memory").status());
        return;
    }
    for number in 0..if habit == "writes-files" { 9000 } else { 900 } {
        let mut options = std::fs::File::options();
        let file = options.append(true).create(true);
        match habit {
            "takes-memory" => blocks.push(std::hint::black_box(vec![1_u8; 1 << 20])),
            "writes-files" => drop(file.open(format!("{number}.txt"))),
            _ => drop(
                file.open("log")
                    .and_then(|mut it| it.write(&[b'a'; 1 << 18])),
            ),
        }
    }
    std::thread::sleep(std::time::Duration::from_secs(30));
}
