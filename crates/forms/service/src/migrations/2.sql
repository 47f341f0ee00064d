-- Format 2 adds `shared_seats` to a field's JSON, and counts of wordings to `scores`. It also
-- deletes what format 1 left behind when an import was discarded or an app was purged.

DELETE FROM scores;

DELETE FROM wordings WHERE choice = '';

DELETE FROM uniques WHERE NOT EXISTS
    (SELECT 1 FROM responses WHERE responses.app = uniques.app AND responses.number = uniques.number);

DELETE FROM webhooks WHERE app IN (SELECT id FROM apps WHERE share_token IS NULL);

UPDATE approvals SET
    state = CASE WHEN state = 'pending' THEN 'stale' ELSE state END,
    summary = 'A change to an app that was purged',
    terms = '{"calls":[],"seed":null,"reason":null,"changes":[],"impact":{},"intents":[]}'
WHERE EXISTS
    (SELECT 1 FROM audit JOIN apps ON apps.id = audit.app
    WHERE audit.seq = approvals.id AND apps.share_token IS NULL);
