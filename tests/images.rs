//! A form's logo, and the images in its texts.

use crate::support::{Api, Bench, OWNER, assert_has, between, column};

#[test]
fn only_an_owner_adds_an_image_and_only_a_raster_one() {
    let bench = Bench::new();
    let Bench { owner, agent, store, .. } = &bench;
    assert_eq!((agent.add_image("logo").status, store.count_rows("images")), (403, 0));
    let send = |bytes: &[u8]| owner.send_bytes("POST", "/api/v1/images", &[], bytes);
    send(b"<svg onload='alert(1)'/>").refused(400, "PNG");
    assert_eq!(send(&[b"GIF89a".as_slice(), &[0; 1 << 20]].concat()).status, 413);

    let file = store.file("dot.gif", "GIF89a.");
    let added = bench.cli(&["image", "add", &file, "--owner", OWNER, "--json"]).exits(0).json();
    assert_eq!(column(&agent.ok("image list"), "name"), ["dot.gif"]);
    let path = added["data"]["path"].as_str().unwrap();
    let image = Api::new(&owner.url, "").get(path);
    assert_eq!((image.header("content-type"), image.body.as_str()), ("image/gif", "GIF89a."));
    owner.ok(&format!("image remove --path {path}"));
    assert_eq!(owner.get(path).status, 404);
}

#[test]
fn an_upload_reads_its_query_as_an_import_does() {
    let Bench { owner, .. } = &Bench::new();
    let send =
        |query| owner.send_bytes("POST", &format!("/api/v1/images?{query}"), &[], b"GIF89a.");
    for query in ["dryRun", "dry-run=true"] {
        assert_eq!(send(query).data()["dryRun"], true, "{query}");
    }
    send("dryrun=true").refused(400, "dryrun");
    assert!(column(&owner.ok("image list"), "name").is_empty());
}

#[test]
fn a_page_shows_only_this_servers_images_and_only_with_alt_text() {
    let Bench { owner, agent, .. } = &Bench::new();
    let path = owner.add_image("map").data()["path"].as_str().unwrap().to_owned();
    let form = agent.publish("a", ["--id name"]);
    let content = format!("![The way in]({path}) ![]({path}) ![Pixel](https://example.com/a.png)");
    let added =
        agent.exec(&format!("form add --app a --id map --type text --content \"{content}\""));
    assert_has(&added.message(), "no alt text");
    agent.ok(&format!("app update --app a --logo {path} --logo-alt Acme"));
    let alts = || {
        let page = form.page().body;
        let alt = |image| between(image, "alt=\"", "\"").next().unwrap().to_owned();
        Vec::from_iter(between(&page, "<img ", ">").map(alt))
    };
    assert_eq!(alts(), ["Acme", "The way in"]);
    assert_eq!(agent.ok("app show --app a")["logo"], path);
    agent.undo_last("a");
    assert_eq!(alts(), ["The way in"]);

    agent.exec("app update --app a --logo https://example.com/a.png").refused(400, "--logo");
    let missing = agent.exec(&format!("app update --app a --logo /images/{}.png", "0".repeat(24)));
    assert_has(&missing.message(), "there is no image");
}
