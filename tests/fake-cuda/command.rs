//! `respar devices`, on a machine with a card that works and one that does not.

use anyhow::Result;
use serde_json::{Value, json};

use crate::machine::Machine;

pub fn devices_says_what_each_card_needs() -> Result<()> {
    let run = |arguments| Machine::with("61 86").run(env!("CARGO_BIN_EXE_respar").as_ref(), arguments);
    let listed = run(&["devices", "--json"])?.lines().map(serde_json::from_str).collect::<Result<Vec<Value>, _>>()?;
    let fields =
        |at: usize| json!(["device", "name", "architecture", "usable", "default"].map(|name| &listed[at][name]));
    assert_eq!(fields(1), json!(["cuda:0", "Fake 61", "sm_61", false, false]));
    assert_eq!(fields(2), json!(["cuda:1", "Fake 86", "sm_86", true, true]));
    let problem = listed[1]["problem"].as_str().unwrap_or_default();
    assert!(problem.contains("nvidia-cuda-nvrtc-cu12") && listed[2]["problem"].is_null(), "{listed:?}");

    let table = run(&["devices"])?;
    let row_has =
        |device, cell| table.lines().any(|row| row.starts_with(device) && row.split('|').any(|it| it.trim() == cell));
    assert!(row_has("| cuda:0", "no") && row_has("| cuda:1 (default)", "yes") && table.contains(problem), "{table}");
    Ok(())
}
