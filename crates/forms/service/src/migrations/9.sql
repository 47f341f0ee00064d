-- The invitee at whose link the answers were saved, and the ids of the files that they name, as a JSON list.
ALTER TABLE unfinished ADD COLUMN invitee BIGINT;
ALTER TABLE unfinished ADD COLUMN files TEXT NOT NULL DEFAULT '[]';
CREATE INDEX unfinished_by_invitee ON unfinished (app, invitee) WHERE invitee IS NOT NULL;
