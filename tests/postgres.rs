//! What only PostgreSQL has: a network between it and the server.

use formgate_guard::Guarded;
use serde_json::json;

use crate::support::{Bench, Server, Store, assert_has, formgate, formgate_line, psql};

fn cut_connections(database: &str) {
    psql(
        "postgres",
        &format!(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{database}'"
        ),
    );
}

#[test]
fn a_database_that_is_down_gives_a_503_and_the_node_recovers() {
    let Bench { agent, store, .. } = &Bench::new();
    let (form, database) = (agent.answered("a", 1), store.database.as_ref().unwrap());
    let alter = |how: &str| {
        psql("postgres", &format!("ALTER DATABASE {database} {how}"));
        cut_connections(database);
    };
    alter("ALLOW_CONNECTIONS false");
    for reply in [
        agent.exec("form add --app a --id x"),
        agent.exec("app list"),
        agent.get("/healthz"),
        form.submit(json!({})),
    ] {
        reply.refused(503, "The database is unavailable");
    }
    let page = form.post(&[("q1", "typed")]);
    assert!(page.status == 503 && !page.body.contains("Thank you"));
    assert_eq!(page.hidden("q1"), "typed");

    // A failover can leave the address leading to a standby for a while.
    alter("SET default_transaction_read_only = on");
    alter("ALLOW_CONNECTIONS true");
    form.submit(json!({})).refused(503, "The database is unavailable");
    psql("postgres", &format!("ALTER DATABASE {database} RESET ALL"));
    assert_eq!(form.answer(json!({})), "2");
    // Connections that were cut while idle cost no request.
    cut_connections(database);
    agent.ok("form add --app a --id x");
}

#[test]
fn tls_is_used_and_the_server_is_checked_as_the_url_asks() {
    let store = Store::new();
    let ((variable, url), database) = (store.variable(), store.database.as_ref().unwrap());
    let certificates = std::env::var("FORMGATE_TEST_CERTIFICATES").unwrap();
    let (right, wrong) = (format!("{certificates}/root.crt"), format!("{certificates}/other.crt"));
    let by_name = url.replace("127.0.0.1", "localhost");

    for (url, encrypted) in [
        (url.clone(), "t"),
        (format!("{url}?sslmode=disable"), "f"),
        (format!("{url}?sslmode=require"), "t"),
        (format!("{url}?sslmode=verify-ca&sslrootcert={right}"), "t"),
        (format!("{by_name}?sslrootcert={right}&sslmode=verify-full&connect_timeout=9"), "t"),
    ] {
        cut_connections(database);
        let _server = Server::spawn(&[], &[(variable, url)]);
        let sql = "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                   WHERE application_name = 'formgate' AND datname = current_database()";
        assert_eq!(psql(database, sql), encrypted);
    }
    for (url, cause) in [
        (format!("{url}?sslmode=verify-full&sslrootcert={right}"), "not valid for name"),
        (format!("{url}?sslmode=require&sslrootcert={wrong}"), "UnknownIssuer"),
        (format!("{by_name}?sslmode=verify-full"), "UnknownIssuer"),
        (format!("{url}?sslmode=verify-ca"), "sslrootcert"),
        (format!("{url}?sslmode=always"), "sslmode is"),
        (url.replace('@', ":hunter2@").replace(database, "missing"), "\"missing\" does not exist"),
        ("mysql://me:hunter2@127.0.0.1/db".into(), "postgres://"),
    ] {
        let refused = formgate(&["admin", "check", "--database-url", &url], &[], "").exits(1).err;
        assert_has(&refused, cause);
        assert!(!refused.contains("hunter2"));
    }
}

#[test]
fn its_tables_keep_to_their_own_schema() {
    let store = Store::new();
    store.tamper("CREATE TABLE public.apps (mine TEXT); INSERT INTO public.apps VALUES ('kept')");
    let bench = Bench::on(store, formgate_service::DEFAULT_POLICY);
    bench.agent.answered("a", 1);
    assert_eq!(psql(bench.store.database.as_ref().unwrap(), "SELECT * FROM public.apps"), "kept");
}

/// The store's URL through PgBouncer, whose ports are for session mode and for transaction mode.
fn through_a_pooler(store: &Store, mode: usize) -> (&'static str, String) {
    let poolers = std::env::var("FORMGATE_TEST_POOLERS").unwrap();
    let pooler = poolers.split(' ').nth(mode).unwrap();
    (store.variable().0, format!("{pooler}/{}", store.database.as_ref().unwrap()))
}

#[test]
fn pgbouncer_in_session_mode_serves_the_same_store() {
    let Bench { agent, owner, store, .. } = &Bench::new();
    agent.answered("a", 1);
    let server = Server::spawn(&[], &[through_a_pooler(store, 0)]);
    let pooled = server.api(&agent.token);
    pooled.ok("form add --app a --id pooled");
    assert_eq!(pooled.form("a").answer(json!({ "pooled": "yes" })), "2");
    server.api(&owner.token).ok("response erase --app a --id 1");
    assert_eq!(agent.summary("a")["responses"], 1);
    let in_public = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(psql(store.database.as_ref().unwrap(), in_public), "0");
}

#[test]
fn a_pooler_that_forgets_settings_makes_no_second_store() {
    let Bench { store, .. } = &Bench::new();
    let (_, url) = through_a_pooler(store, 1);
    let serve = format!("serve --listen 127.0.0.1:0 --database-url {url}");
    assert_has(&formgate_line(&serve, &[], "").exits(1).err, "session mode");
    let in_public = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(psql(store.database.as_ref().unwrap(), in_public), "0");
}

#[test]
fn a_store_that_was_made_in_the_default_schema_is_opened_and_not_replaced() {
    let Bench { agent, store, .. } = &Bench::new();
    agent.answered("a", 1);
    let database = store.database.as_ref().unwrap();
    psql(database, "DROP SCHEMA public; ALTER SCHEMA formgate RENAME TO public");
    let server = Server::start(store, &[]);
    assert_eq!(server.api(&agent.token).summary("a")["responses"], 1);
    assert_eq!(psql(database, "SELECT COUNT(*) FROM pg_namespace WHERE nspname = 'formgate'"), "0");
}

#[test]
fn while_one_app_is_locked_its_respondents_wait_and_nobody_else_does() {
    let Bench { agent, forms, .. } = &Bench::new();
    let [locked, free] = ["locked", "free"].map(|app| agent.answered(app, 1));
    let ids = std::thread::scope(|scope| {
        let waiting = forms.guard().store().write_concurrently(|tx| {
            tx.lock("apps", "id", "locked");
            tx.meta("server_key")?;
            let waiting = Vec::from_iter((0..12).map(|_| scope.spawn(|| locked.answer(json!({})))));
            (0..20).for_each(|_| drop(free.answer(json!({}))));
            agent.ok("form add --app free --id more");
            assert!(!waiting.iter().any(|it| it.is_finished()));
            Ok::<_, formgate_base::Error>(waiting)
        });
        waiting
            .unwrap()
            .into_iter()
            .map(|it| it.join().unwrap())
            .collect::<std::collections::HashSet<_>>()
    });
    assert_eq!((ids.len(), &agent.summary("locked")["responses"]), (12, &json!(13)));
}

#[test]
fn a_respondents_write_gives_way_to_a_lock_even_after_its_link_was_cut() {
    let Bench { agent, forms, store, .. } = &Bench::new();
    agent.answered("a", 1);
    let (database, store) = (store.database.as_ref().unwrap(), forms.guard().store());
    for _ in 0..2 {
        let tried = store.write_concurrently(|tx| {
            tx.lock("apps", "id", "a");
            tx.meta("server_key")?;
            Ok::<_, formgate_base::Error>(store.for_respondents().try_write(|tx| {
                tx.lock("apps", "id", "a");
                tx.meta("server_key")
            }))
        });
        assert!(tried.unwrap().is_err_and(|fault| fault.is_locked()));
        cut_connections(database);
    }
}

#[test]
fn a_scan_of_responses_writes_no_temporary_file() {
    let Bench { owner, store, .. } = &Bench::new();
    owner.publish("a", ["--id n --type number"]);
    let rows = String::from_iter((1..=10_000).map(|n| format!("{n}\n")));
    owner.import("a", "", format!("n\n{rows}")).data();
    let database = store.database.as_ref().unwrap();
    let limits = ["work_mem = '64kB'", "temp_file_limit = 0"];
    let limits = limits.map(|limit| format!("ALTER DATABASE {database} SET {limit};"));
    psql(database, &format!("ANALYZE; {}", limits.concat()));

    let server = Server::start(store, &[]);
    let owner = server.api(&owner.token);
    assert_eq!(owner.ok("response summary --app a --where \"n > 1\"")["responses"], 9_999);
    assert_eq!(owner.export("a").len(), 10_001);
    owner.ok("response remove --app a --since 1d");
    assert_eq!(owner.summary("a")["responses"], 0);
}

#[test]
fn a_browsers_post_does_not_read_the_responses_before_it() {
    const POSTS: u64 = 100;
    let Bench { agent, store, .. } = &Bench::new();
    agent.publish("a", ["--id mail --type email --unique"]);
    let database = store.database.as_ref().unwrap();
    for table in ["responses", "uniques"] {
        psql(database, &format!("ALTER TABLE formgate.{table} SET (autovacuum_enabled = false)"));
    }
    let server = Server::start(store, &[]);
    let form = server.api(&agent.token).form("a");
    for n in 0..POSTS {
        let mail = format!("p{n}@example.com");
        assert_eq!(form.press(&form.page(), "submit", &[("mail", &mail)]).status, 200);
    }

    // A connection reports its counts when it ends.
    cut_connections(database);
    for table in ["responses", "uniques"] {
        let count = |sum: &str| -> u64 {
            let sql = format!("SELECT {sum} FROM pg_stat_user_tables WHERE relname = '{table}'");
            psql(database, &sql).parse().unwrap()
        };
        assert_eq!(count("n_tup_ins"), POSTS);
        let read = count("seq_tup_read + idx_tup_fetch");
        assert!(read < 10 * POSTS, "{read} rows of {table} were read");
    }
}
