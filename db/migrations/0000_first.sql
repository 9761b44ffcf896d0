CREATE SEQUENCE "public"."audit_epoch" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "agents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"client_id" text,
	"presets" text[] DEFAULT '{}' NOT NULL,
	"sees" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	"revoked_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "credentials" (
	"hash" text PRIMARY KEY NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"agent_id" uuid NOT NULL,
	"audience" text,
	"grant_id" text,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "approvals" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"agent_id" uuid NOT NULL,
	"tool" text NOT NULL,
	"operation" text NOT NULL,
	"file_id" text,
	"fingerprint" text,
	"request" text,
	"state" text NOT NULL,
	"call_id" uuid NOT NULL,
	"spent_by_call_id" uuid,
	"outcome" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "audit_counted" (
	"xid" bigint NOT NULL,
	"id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "audit_counts" (
	"span" text NOT NULL,
	"cut" text NOT NULL,
	"org_unit_id" text NOT NULL,
	"start" timestamp (3) with time zone NOT NULL,
	"agent" text NOT NULL,
	"outcome" text NOT NULL,
	"calls" integer NOT NULL,
	"refused" integer NOT NULL,
	CONSTRAINT "audit_counts_pk" PRIMARY KEY("span","cut","org_unit_id","start","agent","outcome")
);
--> statement-breakpoint
CREATE TABLE "audit_events" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "audit_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"xid" bigint DEFAULT ((coalesce(pg_sequence_last_value('audit_epoch'), 0) << 40) + pg_current_xact_id()::text::bigint) NOT NULL,
	"time" timestamp (3) with time zone NOT NULL,
	"event" text NOT NULL,
	"outcome" text NOT NULL,
	"user_id" text,
	"user_email" text,
	"org_unit_id" text,
	"actor" text,
	"call_id" uuid,
	"agent_id" uuid,
	"agent" text,
	"credential_id" uuid,
	"address" text,
	"tool" text,
	"file_id" text,
	"trace" text,
	"approval_id" uuid,
	"result_count" integer,
	"result_bytes" integer,
	"duration_ms" integer,
	"policy_revision" integer,
	"detail" jsonb,
	CONSTRAINT "audit_events_time_id_pk" PRIMARY KEY("time","id")
);
--> statement-breakpoint
CREATE TABLE "connections" (
	"user_id" text PRIMARY KEY NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "grants" (
	"user_id" text NOT NULL,
	"access" text NOT NULL,
	"refresh_token" text NOT NULL,
	"access_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "grants_user_id_access_pk" PRIMARY KEY("user_id","access")
);
--> statement-breakpoint
CREATE TABLE "admin_tokens" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"name" text NOT NULL,
	"role" text NOT NULL,
	"org_unit_id" text,
	"created_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	CONSTRAINT "admin_tokens_hash_unique" UNIQUE("hash"),
	CONSTRAINT "admin_tokens_scope" CHECK ((role = 'ou_admin') = (org_unit_id is not null))
);
--> statement-breakpoint
CREATE TABLE "demands" (
	"kind" text NOT NULL,
	"value" text NOT NULL,
	"user_id" text NOT NULL,
	"label" text,
	"presets" text[] DEFAULT '{}' NOT NULL,
	"refusals" integer NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "demands_kind_value_user_id_pk" PRIMARY KEY("kind","value","user_id")
);
--> statement-breakpoint
CREATE TABLE "drive_labels" (
	"drive_id" text PRIMARY KEY NOT NULL,
	"label" text NOT NULL,
	"labelled_by" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "roles" (
	"user_id" text PRIMARY KEY NOT NULL,
	"role" text NOT NULL,
	"org_unit_id" text,
	"granted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "roles_scope" CHECK ((role = 'ou_admin') = (org_unit_id is not null))
);
--> statement-breakpoint
CREATE TABLE "directory_link" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"user_id" text NOT NULL,
	"email" text NOT NULL,
	"refresh_token" text NOT NULL,
	"linked_at" timestamp (3) with time zone NOT NULL,
	"org_units_read_at" timestamp (3) with time zone,
	"lease_id" uuid,
	"lease_until" timestamp (3) with time zone,
	"progress" jsonb,
	"started_at" timestamp (3) with time zone,
	"summary" jsonb,
	"succeeded_at" timestamp (3) with time zone,
	"error" text,
	"failed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "groups" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"everyone" boolean DEFAULT false NOT NULL,
	"deleted_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "org_units" (
	"id" text PRIMARY KEY NOT NULL,
	"parent_id" text,
	"name" text NOT NULL,
	"path" text NOT NULL,
	"chain" text[] NOT NULL,
	"deleted_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"name" text NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"org_unit_id" text,
	"group_ids" text[] DEFAULT '{}' NOT NULL,
	"checked_at" timestamp (3) with time zone,
	"last_sign_in_at" timestamp (3) with time zone,
	"words" text GENERATED ALWAYS AS (lower(email || ' ' || name)) STORED NOT NULL
);
--> statement-breakpoint
CREATE TABLE "abusive_files" (
	"file_id" text PRIMARY KEY NOT NULL,
	"content_mark" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "call_counts" (
	"user_id" text PRIMARY KEY NOT NULL,
	"minute" integer NOT NULL,
	"calls" integer NOT NULL,
	"units" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "released_files" (
	"user_id" text NOT NULL,
	"day" integer NOT NULL,
	"file_id" text NOT NULL,
	"slot" integer NOT NULL,
	CONSTRAINT "released_files_user_id_day_file_id_pk" PRIMARY KEY("user_id","day","file_id")
);
--> statement-breakpoint
CREATE TABLE "writes" (
	"fingerprint" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"call_id" uuid NOT NULL,
	"state" text NOT NULL,
	"file_id" text,
	"updates" text,
	"started_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "anonymous_requests" (
	"kind" text NOT NULL,
	"address" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"requests" integer NOT NULL,
	CONSTRAINT "anonymous_requests_kind_address_expires_at_pk" PRIMARY KEY("kind","address","expires_at")
);
--> statement-breakpoint
CREATE TABLE "consent_requests" (
	"uid" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"client_id" text NOT NULL,
	"client_name" text NOT NULL,
	"redirect_uri" text NOT NULL,
	"presets" text[] NOT NULL,
	"verified" boolean NOT NULL,
	"agent_id" uuid,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "google_visits" (
	"hash" text PRIMARY KEY NOT NULL,
	"visit" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "oauth_clients" (
	"id" text PRIMARY KEY NOT NULL,
	"metadata" json NOT NULL,
	"secret" text,
	"registered_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "oauth_records" (
	"kind" text NOT NULL,
	"hash" text NOT NULL,
	"payload" json NOT NULL,
	"agent_id" uuid,
	"grant_id" text,
	"consumed_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "oauth_records_kind_hash_pk" PRIMARY KEY("kind","hash")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"hash" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "assignments" (
	"agent_id" uuid NOT NULL,
	"user_id" text NOT NULL,
	"file_id" text NOT NULL,
	CONSTRAINT "assignments_agent_id_file_id_pk" PRIMARY KEY("agent_id","file_id")
);
--> statement-breakpoint
CREATE TABLE "picks" (
	"user_id" text NOT NULL,
	"file_id" text NOT NULL,
	"resource_key" text,
	"name" text NOT NULL,
	"mime_type" text NOT NULL,
	"source" text NOT NULL,
	"facts" text NOT NULL,
	"place" text GENERATED ALWAYS AS (coalesce(facts::jsonb #>> '{source,id}', facts::jsonb #>> '{source,domain}')) STORED,
	"shape_id" bigint GENERATED ALWAYS AS (hashtextextended((facts::jsonb #- '{source,id}' #- '{source,domain}')::text, 0)) STORED,
	"picked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "picks_user_id_file_id_pk" PRIMARY KEY("user_id","file_id")
);
--> statement-breakpoint
CREATE TABLE "policy_applies" (
	"scope" text PRIMARY KEY NOT NULL,
	"revision" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "policy_revisions" (
	"revision" integer PRIMARY KEY NOT NULL,
	"policy" jsonb NOT NULL,
	"changes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"org_unit_ids" text[] DEFAULT '{}' NOT NULL,
	"author" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"origin" text NOT NULL,
	"restored_from" integer,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "replay_facts" (
	"facts_hash" bigint NOT NULL,
	"shape_id" bigint NOT NULL,
	"day" integer NOT NULL,
	"calls" integer NOT NULL,
	"user_id" text NOT NULL,
	"pick_days" integer,
	"place" text,
	"client_id" text,
	"address" "inet",
	CONSTRAINT "replay_facts_user_id_day_facts_hash_pk" PRIMARY KEY("user_id","day","facts_hash")
);
--> statement-breakpoint
CREATE TABLE "replay_shapes" (
	"id" bigint PRIMARY KEY NOT NULL,
	"facts" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "workspace" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"policy_revision" integer DEFAULT 0 NOT NULL,
	"paused_at" timestamp (3) with time zone,
	"paused_by" text,
	"domains" text[] DEFAULT '{}' NOT NULL,
	"directory_synced_at" timestamp (3) with time zone,
	"audit_retention_days" integer DEFAULT 365 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connections" ADD CONSTRAINT "connections_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "grants" ADD CONSTRAINT "grants_user_id_connections_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."connections"("user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "admin_tokens" ADD CONSTRAINT "admin_tokens_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "demands" ADD CONSTRAINT "demands_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roles" ADD CONSTRAINT "roles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "writes" ADD CONSTRAINT "writes_user_id_connections_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."connections"("user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent_requests" ADD CONSTRAINT "consent_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consent_requests" ADD CONSTRAINT "consent_requests_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oauth_records" ADD CONSTRAINT "oauth_records_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_pick_fk" FOREIGN KEY ("user_id","file_id") REFERENCES "public"."picks"("user_id","file_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "picks" ADD CONSTRAINT "picks_user_id_connections_user_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."connections"("user_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "agents_user" ON "agents" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "agents_client" ON "agents" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "credentials_agent" ON "credentials" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "credentials_grant" ON "credentials" USING btree ("grant_id");--> statement-breakpoint
CREATE INDEX "approvals_user" ON "approvals" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "approvals_file" ON "approvals" USING btree ("agent_id","file_id");--> statement-breakpoint
CREATE UNIQUE INDEX "approvals_open" ON "approvals" USING btree ("fingerprint") WHERE fingerprint is not null;--> statement-breakpoint
CREATE INDEX "audit_events_feed" ON "audit_events" USING btree ("xid","id");--> statement-breakpoint
CREATE INDEX "audit_events_user" ON "audit_events" USING btree ("user_id","time","id");--> statement-breakpoint
CREATE INDEX "audit_events_org_unit" ON "audit_events" USING btree ("org_unit_id","time","id");--> statement-breakpoint
CREATE INDEX "audit_events_agent" ON "audit_events" USING btree ("agent","time");--> statement-breakpoint
CREATE INDEX "audit_events_tool" ON "audit_events" USING btree ("tool","time");--> statement-breakpoint
CREATE INDEX "audit_events_file" ON "audit_events" USING btree ("file_id","time") WHERE file_id is not null;--> statement-breakpoint
CREATE INDEX "audit_events_outcome" ON "audit_events" USING btree ("outcome","time","id") WHERE outcome <> 'allowed';--> statement-breakpoint
CREATE INDEX "audit_events_tool_outcome" ON "audit_events" USING btree ("tool","time") WHERE outcome <> 'allowed';--> statement-breakpoint
CREATE INDEX "audit_events_event" ON "audit_events" USING btree ("event","time","id") WHERE event <> 'call';--> statement-breakpoint
CREATE INDEX "audit_events_actor" ON "audit_events" USING btree ("actor","time","id") WHERE actor is not null;--> statement-breakpoint
CREATE INDEX "users_email" ON "users" USING btree ("email");--> statement-breakpoint
CREATE INDEX "users_org_unit" ON "users" USING btree ("org_unit_id","email");--> statement-breakpoint
CREATE UNIQUE INDEX "released_files_slot" ON "released_files" USING btree ("user_id","day","slot") WHERE slot > 0;--> statement-breakpoint
CREATE INDEX "writes_user" ON "writes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "oauth_records_agent" ON "oauth_records" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "oauth_records_grant" ON "oauth_records" USING btree ("grant_id");--> statement-breakpoint
CREATE INDEX "sessions_user" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "assignments_pick" ON "assignments" USING btree ("user_id","file_id");--> statement-breakpoint
CREATE INDEX "picks_newest" ON "picks" USING btree ("user_id","picked_at","file_id");--> statement-breakpoint
CREATE INDEX "picks_preview" ON "picks" USING btree ("user_id","shape_id","place","picked_at");--> statement-breakpoint
ALTER TABLE "call_counts" SET UNLOGGED;--> statement-breakpoint
INSERT INTO "workspace" DEFAULT VALUES;--> statement-breakpoint
INSERT INTO "org_units" ("id", "name", "path", "chain") VALUES ('root', '/', '/', '{root}');
--> statement-breakpoint
CREATE FUNCTION keep_policy_revisions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'Policy revisions never change. Save or restore one instead.';
END $$;--> statement-breakpoint
CREATE TRIGGER policy_revisions_immutable BEFORE UPDATE OR DELETE ON "policy_revisions"
  FOR EACH STATEMENT EXECUTE FUNCTION keep_policy_revisions();
--> statement-breakpoint
INSERT INTO "audit_counted" VALUES (0, 0);--> statement-breakpoint
CREATE FUNCTION audit_xid(xid8) RETURNS bigint LANGUAGE sql AS $$
  SELECT (coalesce(pg_sequence_last_value('audit_epoch'), 0) << 40) + $1::text::bigint
$$;--> statement-breakpoint
CREATE FUNCTION audit_keep_order() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  newest bigint;
BEGIN
  -- A row that seems to come from the future was restored from another cluster.
  SELECT xid INTO newest FROM (SELECT max(xid) AS xid FROM audit_events) AS last
  WHERE xid > audit_xid(greatest(pg_snapshot_xmax(pg_current_snapshot()), pg_current_xact_id()));
  IF FOUND THEN
    PERFORM setval('audit_epoch', (newest >> 40) + 1);
  END IF;
  RETURN NULL;
END
$$;--> statement-breakpoint
CREATE TRIGGER audit_keep_order BEFORE INSERT ON "audit_events"
FOR EACH STATEMENT EXECUTE FUNCTION audit_keep_order();--> statement-breakpoint
CREATE FUNCTION audit_append_only() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD.time < nullif(current_setting('picket.expire_before', true), '')::timestamptz THEN
      RETURN OLD;
    END IF;
  END IF;
  RAISE EXCEPTION 'The audit log is append-only. Rows leave it only when their retention period ends.';
END
$$;--> statement-breakpoint
CREATE TRIGGER audit_keep_rows BEFORE DELETE ON "audit_events"
FOR EACH ROW EXECUTE FUNCTION audit_append_only();--> statement-breakpoint
CREATE TRIGGER audit_keep_table BEFORE UPDATE OR TRUNCATE ON "audit_events"
FOR EACH STATEMENT EXECUTE FUNCTION audit_append_only();
