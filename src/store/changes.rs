//! Carries one window's changes into a file that another may have changed too.

use serde_json::{Map, Value};

use super::Stored;

/// Changes in `file` only what differs between `before` and `after`.
pub fn apply_changes<T: Stored>(file: &mut T, before: &T, after: &T) {
    let mut merged = fields(file);
    merge(&mut merged, &fields(before), &fields(after), T::MAPS);
    // Every field has come from a `T`, so this cannot fail.
    if let Ok(merged) = serde_json::from_value(Value::Object(merged)) {
        *file = merged;
    }
}

fn fields<T: Stored>(contents: &T) -> Map<String, Value> {
    match serde_json::to_value(contents) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

fn merge(
    file: &mut Map<String, Value>,
    before: &Map<String, Value>,
    after: &Map<String, Value>,
    maps: &[&str],
) {
    file.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after {
        match (file.get_mut(key), before.get(key), new) {
            (_, old, _) if old == Some(new) => {}
            (Some(Value::Object(entries)), Some(Value::Object(old)), Value::Object(new))
                if maps.contains(&key.as_str()) =>
            {
                merge(entries, old, new, &[])
            }
            _ => _ = file.insert(key.clone(), new.clone()),
        }
    }
}
