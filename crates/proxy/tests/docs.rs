//! The manual's configurations load, and the help is about the proxy.

use serde_json::json;

use crate::support::{Folder, Kind, Upstream, assert_lacks, each, tool};

const PAGES: [&str; 2] =
    [include_str!("../../../docs/proxy.md"), include_str!("../../../docs/proxy-config.md")];

/// Those that declare upstreams, and the rest.
fn blocks() -> (Vec<&'static str>, Vec<&'static str>) {
    let blocks = PAGES.iter().flat_map(|page| page.split("```toml\n").skip(1));
    blocks.flat_map(|it| it.split("```").next()).partition(|it| it.contains("[upstreams."))
}

#[test]
fn each_block_of_upstreams_parses() {
    let (blocks, folder) = (blocks().0, Folder::new());
    assert!(blocks.len() >= 2);
    for block in blocks {
        folder.write("gate.toml", block);
        // This reads the file, and then stops before it starts or reaches anything.
        folder.run(&["pin", "absent"]).exits(1).says("has no [upstreams.absent]");
    }
}

#[test]
fn each_block_of_commands_loads_in_front_of_such_tools() {
    let (server, shop) = (Upstream::new(Kind::JSON), Upstream::new(Kind::Exec));
    server.state().tools = vec![
        tool("open_nodes", json!({ "names": {} })),
        tool("delete_entities", json!({ "entityNames": {} })),
        tool("read_text_file", json!({ "path": {} })),
        tool("write_file", json!({ "path": {}, "content": {} })),
    ];
    let (blocks, folder) = (blocks().1, Folder::new());
    folder.pin(&["memory", "files"], &server);
    let upstreams = server.entry("memory") + &server.entry("files") + &shop.entry("shop");
    let read = "[commands.\"files read_text_file\"]\neffect = \"read\"\n";
    assert!(blocks.len() >= 3);
    for block in blocks {
        folder.write("gate.toml", &format!("{upstreams}{read}{block}"));
        // The review comes only once it has loaded.
        folder.run(&["check"]).exits(1).says("Neither granted nor recorded");
    }
}

/// The help of a verb, and of every verb under it.
fn helps(folder: &Folder, verb: &[&str]) -> Vec<String> {
    let help = folder.run(&[verb, &["--help"]].concat()).exits(0).out;
    let list = help.split_once("Commands:\n").map_or("", |it| it.1.split("\n\n").next().unwrap());
    let names = list.lines().flat_map(|it| it.strip_prefix("  ")?.split(' ').next());
    let names = names.filter(|it| !it.is_empty() && *it != "help");
    let under = each(names, |name| helps(folder, &[verb, &[name]].concat())).concat();
    [vec![help], under].concat()
}

#[test]
fn no_help_offers_undo_or_drafts_or_names_the_other_binary() {
    let helps = helps(&Folder::new(), &[]);
    assert!(helps.len() > 30);
    for help in helps {
        for unwanted in ["undo", "draft", "example: formgate ", "`formgate "] {
            assert_lacks(&help.to_lowercase(), unwanted);
        }
    }
}
