SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA drizzle;
CREATE FUNCTION public.audit_append_only() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD.time < nullif(current_setting('picket.expire_before', true), '')::timestamptz THEN
      RETURN OLD;
    END IF;
  END IF;
  RAISE EXCEPTION 'The audit log is append-only. Rows leave it only when their retention period ends.';
END
$$;
CREATE FUNCTION public.audit_keep_order() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
$$;
CREATE FUNCTION public.audit_xid(xid8) RETURNS bigint
    LANGUAGE sql
    AS $_$
  SELECT (coalesce(pg_sequence_last_value('audit_epoch'), 0) << 40) + $1::text::bigint
$_$;
CREATE FUNCTION public.keep_policy_revisions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'Policy revisions never change. Save or restore one instead.';
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);
CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;
CREATE TABLE public.abusive_files (
    file_id text NOT NULL,
    content_mark text NOT NULL
);
CREATE TABLE public.admin_tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    org_unit_id text,
    created_by text,
    created_at timestamp(3) with time zone NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    last_used_at timestamp(3) with time zone,
    CONSTRAINT admin_tokens_scope CHECK (((role = 'ou_admin'::text) = (org_unit_id IS NOT NULL)))
);
CREATE TABLE public.agents (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id text NOT NULL,
    name text NOT NULL,
    client_id text,
    presets text[] DEFAULT '{}'::text[] NOT NULL,
    sees text NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    last_used_at timestamp(3) with time zone,
    revoked_at timestamp(3) with time zone
);
CREATE TABLE public.anonymous_requests (
    kind text NOT NULL,
    address text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL,
    requests integer NOT NULL
);
CREATE TABLE public.approvals (
    id uuid NOT NULL,
    user_id text NOT NULL,
    agent_id uuid NOT NULL,
    tool text NOT NULL,
    operation text NOT NULL,
    file_id text,
    fingerprint text,
    request text,
    state text NOT NULL,
    call_id uuid NOT NULL,
    spent_by_call_id uuid,
    outcome text,
    created_at timestamp(3) with time zone NOT NULL,
    decided_at timestamp(3) with time zone,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.assignments (
    agent_id uuid NOT NULL,
    user_id text NOT NULL,
    file_id text NOT NULL
);
CREATE TABLE public.audit_counted (
    xid bigint NOT NULL,
    id bigint NOT NULL
);
CREATE TABLE public.audit_counts (
    span text NOT NULL,
    cut text NOT NULL,
    org_unit_id text NOT NULL,
    start timestamp(3) with time zone NOT NULL,
    agent text NOT NULL,
    outcome text NOT NULL,
    calls integer NOT NULL,
    refused integer NOT NULL
);
CREATE SEQUENCE public.audit_epoch
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.audit_events (
    id bigint NOT NULL,
    xid bigint DEFAULT ((COALESCE(pg_sequence_last_value('public.audit_epoch'::regclass), (0)::bigint) << 40) + ((pg_current_xact_id())::text)::bigint) NOT NULL,
    "time" timestamp(3) with time zone NOT NULL,
    event text NOT NULL,
    outcome text NOT NULL,
    user_id text,
    user_email text,
    org_unit_id text,
    actor text,
    call_id uuid,
    agent_id uuid,
    agent text,
    credential_id uuid,
    address text,
    tool text,
    file_id text,
    trace text,
    approval_id uuid,
    result_count integer,
    result_bytes integer,
    duration_ms integer,
    policy_revision integer,
    detail jsonb
);
ALTER TABLE public.audit_events ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE UNLOGGED TABLE public.call_counts (
    user_id text NOT NULL,
    minute integer NOT NULL,
    calls integer NOT NULL,
    units bigint NOT NULL
);
CREATE TABLE public.connections (
    user_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.consent_requests (
    uid text NOT NULL,
    user_id text NOT NULL,
    client_id text NOT NULL,
    client_name text NOT NULL,
    redirect_uri text NOT NULL,
    presets text[] NOT NULL,
    verified boolean NOT NULL,
    agent_id uuid,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.credentials (
    hash text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    agent_id uuid NOT NULL,
    audience text,
    grant_id text,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.demands (
    kind text NOT NULL,
    value text NOT NULL,
    user_id text NOT NULL,
    label text,
    presets text[] DEFAULT '{}'::text[] NOT NULL,
    refusals integer NOT NULL,
    last_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.directory_link (
    id integer DEFAULT 1 NOT NULL,
    user_id text NOT NULL,
    email text NOT NULL,
    refresh_token text NOT NULL,
    linked_at timestamp(3) with time zone NOT NULL,
    org_units_read_at timestamp(3) with time zone,
    lease_id uuid,
    lease_until timestamp(3) with time zone,
    progress jsonb,
    started_at timestamp(3) with time zone,
    summary jsonb,
    succeeded_at timestamp(3) with time zone,
    error text,
    failed_at timestamp(3) with time zone
);
CREATE TABLE public.drive_labels (
    drive_id text NOT NULL,
    label text NOT NULL,
    labelled_by text NOT NULL
);
CREATE TABLE public.google_visits (
    hash text NOT NULL,
    visit text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.grants (
    user_id text NOT NULL,
    access text NOT NULL,
    refresh_token text NOT NULL,
    access_token text,
    access_token_expires_at timestamp(3) with time zone,
    ended_at timestamp(3) with time zone
);
CREATE TABLE public.groups (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    everyone boolean DEFAULT false NOT NULL,
    deleted_at timestamp(3) with time zone
);
CREATE TABLE public.oauth_clients (
    id text NOT NULL,
    metadata json NOT NULL,
    secret text,
    registered_by text,
    created_at timestamp(3) with time zone NOT NULL,
    expires_at timestamp(3) with time zone
);
CREATE TABLE public.oauth_records (
    kind text NOT NULL,
    hash text NOT NULL,
    payload json NOT NULL,
    agent_id uuid,
    grant_id text,
    consumed_at timestamp(3) with time zone,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.org_units (
    id text NOT NULL,
    parent_id text,
    name text NOT NULL,
    path text NOT NULL,
    chain text[] NOT NULL,
    deleted_at timestamp(3) with time zone
);
CREATE TABLE public.picks (
    user_id text NOT NULL,
    file_id text NOT NULL,
    resource_key text,
    name text NOT NULL,
    mime_type text NOT NULL,
    source text NOT NULL,
    facts text NOT NULL,
    place text GENERATED ALWAYS AS (COALESCE(((facts)::jsonb #>> '{source,id}'::text[]), ((facts)::jsonb #>> '{source,domain}'::text[]))) STORED,
    shape_id bigint GENERATED ALWAYS AS (hashtextextended(((((facts)::jsonb #- '{source,id}'::text[]) #- '{source,domain}'::text[]))::text, (0)::bigint)) STORED,
    picked_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.policy_applies (
    scope text NOT NULL,
    revision integer NOT NULL
);
CREATE TABLE public.policy_revisions (
    revision integer NOT NULL,
    policy jsonb NOT NULL,
    changes jsonb DEFAULT '[]'::jsonb NOT NULL,
    org_unit_ids text[] DEFAULT '{}'::text[] NOT NULL,
    author text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    origin text NOT NULL,
    restored_from integer,
    created_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.released_files (
    user_id text NOT NULL,
    day integer NOT NULL,
    file_id text NOT NULL,
    slot integer NOT NULL
);
CREATE TABLE public.replay_facts (
    facts_hash bigint NOT NULL,
    shape_id bigint NOT NULL,
    day integer NOT NULL,
    calls integer NOT NULL,
    user_id text NOT NULL,
    pick_days integer,
    place text,
    client_id text,
    address inet
);
CREATE TABLE public.replay_shapes (
    id bigint NOT NULL,
    facts text NOT NULL
);
CREATE TABLE public.roles (
    user_id text NOT NULL,
    role text NOT NULL,
    org_unit_id text,
    granted_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT roles_scope CHECK (((role = 'ou_admin'::text) = (org_unit_id IS NOT NULL)))
);
CREATE TABLE public.sessions (
    hash text NOT NULL,
    user_id text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);
CREATE TABLE public.users (
    id text NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    org_unit_id text,
    group_ids text[] DEFAULT '{}'::text[] NOT NULL,
    checked_at timestamp(3) with time zone,
    last_sign_in_at timestamp(3) with time zone,
    words text GENERATED ALWAYS AS (lower(((email || ' '::text) || name))) STORED NOT NULL
);
CREATE TABLE public.workspace (
    id integer DEFAULT 1 NOT NULL,
    policy_revision integer DEFAULT 0 NOT NULL,
    paused_at timestamp(3) with time zone,
    paused_by text,
    domains text[] DEFAULT '{}'::text[] NOT NULL,
    directory_synced_at timestamp(3) with time zone,
    audit_retention_days integer DEFAULT 365 NOT NULL
);
CREATE TABLE public.writes (
    fingerprint text NOT NULL,
    user_id text NOT NULL,
    call_id uuid NOT NULL,
    state text NOT NULL,
    file_id text,
    updates text,
    started_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations (id, hash, created_at) VALUES
	(1, '51a2bb457859bc125b9a30e5a34ccedea7b3e9ebb152c71dddbc97e597f9664e', 1798914845338);
INSERT INTO public.admin_tokens (id, hash, name, role, org_unit_id, created_by, created_at, expires_at, last_used_at) VALUES
	('864e54e4-1fef-4ded-99e3-08bb7d05829c', 'jb0V3mU0QRedANOZhHHRcXmI13DMOY_r4jrc0G6JTcE', 'Harness', 'super_admin', NULL, NULL, '2026-11-03 09:00:00+00', '2036-10-31 09:00:00+00', '2026-11-03 09:00:01+00'),
	('2c704468-a37e-47f1-8d10-67191ab67c63', 'Y-pFEZL7u9REfiZXEwOjwnvx8Hdg1WyyMg2n-iZzum0', 'SIEM', 'auditor', NULL, '109303225007389856709', '2026-11-03 09:00:02+00', '2027-02-01 09:00:02+00', '2026-11-03 09:00:27+00');
INSERT INTO public.agents (id, user_id, name, client_id, presets, sees, created_at, last_used_at, revoked_at) VALUES
	('15de8018-dae0-46eb-b372-1bddeb9ba52c', '109303225007389856709', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', NULL, NULL),
	('5e9a3755-263d-43ae-92f6-711f1aec965c', '107783671614254258592', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', NULL, NULL),
	('ca749b1a-6913-4d53-b74b-1113b9d8d49a', '117766391380444213653', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', NULL, NULL),
	('7bbfaeeb-cef1-4452-9656-bfe8e7c7809d', '108153055320308768912', 'Nightly job', NULL, '{}', 'assigned', '2026-11-03 09:00:05+00', NULL, NULL),
	('0f21e63f-ef41-419a-85d0-ec76feeef870', '108153055320308768912', 'Lost laptop', NULL, '{}', 'all', '2026-11-03 09:00:06+00', NULL, '2026-11-03 09:00:06+00'),
	('a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', '108153055320308768912', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', '2026-11-03 09:00:09+00', NULL),
	('ee675b74-38ba-4be2-9bd2-3fb32411cad3', '108153055320308768912', 'Desk agent', 'PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu', '{local}', 'all', '2026-11-03 09:00:07+00', '2026-11-03 09:00:16+00', NULL),
	('224cb281-35b8-407c-874b-ccc23e2589ec', '103212613306242018262', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', '2026-11-03 09:00:17+00', NULL),
	('5dd96bed-b8f1-4a35-8bc2-eb1702c7a658', '112027421537154377613', 'Command line', NULL, '{}', 'all', '2026-11-03 09:00:00+00', '2026-11-03 09:00:18+00', NULL);
INSERT INTO public.anonymous_requests (kind, address, expires_at, requests) VALUES
	('sign_in', '127.0.0.1', '2026-11-03 09:10:00+00', 3),
	('register', '127.0.0.1', '2026-11-03 09:10:00+00', 1),
	('authorize', '127.0.0.1', '2026-11-03 09:10:00+00', 1);
INSERT INTO public.approvals (id, user_id, agent_id, tool, operation, file_id, fingerprint, request, state, call_id, spent_by_call_id, outcome, created_at, decided_at, expires_at) VALUES
	('037870da-5881-4021-90be-3fc9ffc73c77', '108153055320308768912', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'drive_download_picked_file', 'download', 'msa', NULL, 'yMfU.pJWh3n6NQoBwWyyL31WFKvmdGRLn8BiWUXSighewxmvR3INtIciolr5MAGRpuBUTa1WVkQ9qvKN_PYZ5U2GklC948OuJCzfYo_wcHQDr5q6SjvwmURtZ20iwLM0FC1praO0FJsPIY5VaTNnX', 'standing', 'a2e5bbcb-4ee1-4769-9d7a-c6de170dfae4', NULL, NULL, '2026-11-03 09:00:20+00', '2026-11-03 09:00:21+00', '2026-11-03 09:15:21+00'),
	('d712204d-6ef4-4a54-9bd2-a53bdf7573a3', '108153055320308768912', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'drive_download_picked_file', 'download', 'rates', '4QXZkk_mslcGaEbbnC6ZIbOAIbpWdiEfOtIm_2_7wl8', NULL, 'denied', '50ac0f1e-9f3b-408c-b5d8-4643cc4d7315', NULL, NULL, '2026-11-03 09:00:22+00', '2026-11-03 09:00:23+00', '2026-11-03 09:15:23+00'),
	('52ab99b3-25b9-49b8-85e8-ad2c26b68eff', '108153055320308768912', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'drive_update_picked_file', 'update', 'rates', 'ywMB1tJRGGm48_WvQ2hlfJca9m0qgzgrZubOYYuNn3k', 'yMfU.NgEgZnbubBqQ3fU1E5yjLZPcXHRsFV8D4w--K_5eAfV_5GONiFxnnjVpFnTLpRISV4dwrP0nYJyyMzag4TFEoQPqU2O4G58f-tspavl-2A9PeNe9RteC4TWpKpyzc8B2wPIzUhMrh8T--bLShZ4uXirebltm8EmNz4xf0w', 'allowed', 'f387eca9-0154-447c-ba18-dc0abc6956f6', NULL, NULL, '2026-11-03 09:00:25+00', '2026-11-03 09:00:26+00', '2026-11-03 09:15:26+00'),
	('164d3b3f-9c9b-41f2-a12f-accfeec847fc', '108153055320308768912', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'drive_download_picked_file', 'download', 'budget', '_cB4oV2M2Pd7uOLvbjf5aZaT9HSbLOpZFZQoyu2Ll-M', 'yMfU.rq-WWYAy65lXlHowB4GH1DzMzdHKVUqzw6o7zta2IPOLr1K7L8DgNvwtL6_9zA3QGKQu517xKT0HVZ4XjE4EDc9Vr8CPOwXyfqhaaQY7xNK_RSw8lCWbevBlPEVHOmqozfjpUXC-OBBqkBg', 'pending', 'cf7f37e7-6343-4dff-bf47-ba9fcfdb5dd8', NULL, NULL, '2026-11-03 09:00:27+00', NULL, '2026-11-03 09:15:27+00');
INSERT INTO public.assignments (agent_id, user_id, file_id) VALUES
	('7bbfaeeb-cef1-4452-9656-bfe8e7c7809d', '108153055320308768912', 'budget');
INSERT INTO public.audit_counted (xid, id) VALUES
	(0, 0);
INSERT INTO public.audit_events (id, xid, "time", event, outcome, user_id, user_email, org_unit_id, actor, call_id, agent_id, agent, credential_id, address, tool, file_id, trace, approval_id, result_count, result_bytes, duration_ms, policy_revision, detail) OVERRIDING SYSTEM VALUE VALUES
	(1, 727, '2026-11-03 09:00:00+00', 'directory_link', 'allowed', '109303225007389856709', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(2, 729, '2026-11-03 09:00:00+00', 'directory_sync', 'allowed', NULL, NULL, NULL, 'directory', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"users": 6, "groups": 1, "changed": 11, "orgUnits": 5}'),
	(3, 730, '2026-11-03 09:00:00+00', 'policy_change', 'allowed', NULL, NULL, NULL, 'ana@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, '{"origin": "file", "changes": 13}'),
	(4, 732, '2026-11-03 09:00:00+00', 'role_granted', 'allowed', '109303225007389856709', 'ana@example.com', 'root', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"role": "super_admin", "orgUnitId": null}'),
	(5, 733, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '109303225007389856709', 'ana@example.com', 'root', NULL, NULL, '15de8018-dae0-46eb-b372-1bddeb9ba52c', 'key', '028b1c9c-b166-4f8e-96b4-42d301673b53', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(6, 736, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(7, 738, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '103212613306242018262', 'cy@example.com', 'id:03582b5bf28c97b', NULL, NULL, '224cb281-35b8-407c-874b-ccc23e2589ec', 'key', 'bbe50b03-92c1-4fc4-9ef9-a8dea7e6e1f7', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(8, 741, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '112027421537154377613', 'dee@example.com', 'id:031f3bf6b48c52a', NULL, NULL, '5dd96bed-b8f1-4a35-8bc2-eb1702c7a658', 'key', '44c4fb4e-c379-433a-bb69-b8014fde38bb', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(9, 744, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '107783671614254258592', 'eli@example.com', 'id:03582b5bf28c97b', NULL, NULL, '5e9a3755-263d-43ae-92f6-711f1aec965c', 'key', 'cea64161-e33a-4b8f-a33a-66e7322737c5', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(10, 746, '2026-11-03 09:00:00+00', 'key_created', 'allowed', '117766391380444213653', 'fay@example.com', 'id:0361c94fd8fad73', NULL, NULL, 'ca749b1a-6913-4d53-b74b-1113b9d8d49a', 'key', '9571c1b6-2d40-4547-a505-d137633fe358', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 3650, "sees": "all"}'),
	(11, 747, '2026-11-03 09:00:00+00', 'token_created', 'allowed', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '864e54e4-1fef-4ded-99e3-08bb7d05829c', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "Harness", "role": "super_admin", "expiresAt": "2036-10-31T09:00:00.000Z"}'),
	(12, 752, '2026-11-03 09:00:00+00', 'sign_in', 'allowed', '109303225007389856709', 'ana@example.com', 'root', NULL, NULL, NULL, NULL, NULL, '127.0.0.1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(13, 758, '2026-11-03 09:00:00+00', 'sign_in', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, NULL, NULL, NULL, '127.0.0.1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(14, 761, '2026-11-03 09:00:01+00', 'role_granted', 'allowed', '117766391380444213653', 'fay@example.com', 'id:0361c94fd8fad73', 'ana@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"role": "ou_admin", "orgUnitId": "id:0361c94fd8fad73"}'),
	(15, 762, '2026-11-03 09:00:02+00', 'token_created', 'allowed', NULL, NULL, NULL, 'ana@example.com', NULL, NULL, NULL, '2c704468-a37e-47f1-8d10-67191ab67c63', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "SIEM", "role": "auditor", "expiresAt": "2027-02-01T09:00:02.000Z"}'),
	(16, 763, '2026-11-03 09:00:02+00', 'token_created', 'allowed', NULL, NULL, NULL, 'ana@example.com', NULL, NULL, NULL, 'b4cda52a-2e4d-426f-a294-08b8a64f1af2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "Old CI", "role": "super_admin", "expiresAt": "2027-02-01T09:00:02.000Z"}'),
	(17, 764, '2026-11-03 09:00:02+00', 'token_revoked', 'allowed', NULL, NULL, NULL, 'token:Harness', NULL, NULL, NULL, 'b4cda52a-2e4d-426f-a294-08b8a64f1af2', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"name": "Old CI", "role": "super_admin"}'),
	(18, 769, '2026-11-03 09:00:03+00', 'sign_in', 'allowed', '117766391380444213653', 'fay@example.com', 'id:0361c94fd8fad73', NULL, NULL, NULL, NULL, NULL, '127.0.0.1', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(19, 771, '2026-11-03 09:00:03+00', 'policy_change', 'allowed', NULL, NULL, NULL, 'fay@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, '{"origin": "console", "changes": 1}'),
	(20, 772, '2026-11-03 09:00:04+00', 'policy_change', 'allowed', NULL, NULL, NULL, 'ana@example.com', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, '{"origin": "console", "changes": 1}'),
	(21, 773, '2026-11-03 09:00:05+00', 'key_created', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, '7bbfaeeb-cef1-4452-9656-bfe8e7c7809d', 'key', '12051bdb-1698-489b-96cd-684a52803973', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 90, "sees": "assigned"}'),
	(22, 774, '2026-11-03 09:00:05+00', 'assign', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, '7bbfaeeb-cef1-4452-9656-bfe8e7c7809d', 'key', NULL, NULL, NULL, 'budget', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(23, 775, '2026-11-03 09:00:06+00', 'key_created', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, '0f21e63f-ef41-419a-85d0-ec76feeef870', 'key', 'e0510ce7-77aa-4b95-aab3-404b2a511ca3', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"days": 90, "sees": "all"}'),
	(24, 776, '2026-11-03 09:00:06+00', 'agent_revoked', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, '0f21e63f-ef41-419a-85d0-ec76feeef870', 'key', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(25, 782, '2026-11-03 09:00:07+00', 'consent', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, NULL, 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"sees": "all", "verified": false}'),
	(26, 794, '2026-11-03 09:00:09+00', 'call', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '25d94a46-247a-4ce8-bb37-fdb88b2cfdc5', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'msa', 'pp-pppppppppppppppp--', NULL, 1, 105, 20, 3, NULL),
	(27, 797, '2026-11-03 09:00:10+00', 'call', 'not_picked', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'd3035d57-dcc4-4c40-b621-6ad6a24e1412', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'salaries', 'pp-ppF', NULL, 0, 0, 2, 3, NULL),
	(28, 800, '2026-11-03 09:00:11+00', 'call', 'irm', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'db532ea3-9786-47ce-8aa8-5ab398a147e2', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'merger', 'pp-pppppppppF', NULL, 0, 0, 3, 3, NULL),
	(29, 803, '2026-11-03 09:00:12+00', 'call', 'trashed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '5c07365c-d0ad-4465-88b6-5a8d5516d30f', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'draft', 'pp-pppppppF', NULL, 0, 0, 2, 3, NULL),
	(30, 806, '2026-11-03 09:00:13+00', 'call', 'label_blocked', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'fc770dbb-c72f-4786-81d2-3ff34c333b96', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'board', 'pp-pppppppppppppF', NULL, 0, 0, 3, 3, NULL),
	(31, 809, '2026-11-03 09:00:14+00', 'call', 'type_blocked', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'd48ef394-4211-4a60-9ed7-9cc0697cf049', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'dump', 'pp-ppppppppppppppF', NULL, 0, 0, 2, 3, NULL),
	(32, 813, '2026-11-03 09:00:15+00', 'call', 'source_not_approved', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '2a7b67ea-a152-4d9f-b5b9-da1073d9cc56', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_read_picked_file', 'offer', 'pp-ppppppppppppF', NULL, 0, 0, 4, 3, NULL),
	(33, 817, '2026-11-03 09:00:16+00', 'call', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '28565f54-d16a-4f68-96cc-4c8af1953a1a', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu', '00e89bb0-e6bd-48d0-a2f1-252c8aef44bf', '127.0.0.1', 'drive_read_picked_file', 'budget', 'pp-pppppppppppppppp--', NULL, 1, 95, 16, 3, NULL),
	(34, 820, '2026-11-03 09:00:17+00', 'call', 'service_off', '103212613306242018262', 'cy@example.com', 'id:03582b5bf28c97b', NULL, '3f7bf3c9-7f1d-43ce-810f-31dd7e262259', '224cb281-35b8-407c-874b-ccc23e2589ec', 'key', 'bbe50b03-92c1-4fc4-9ef9-a8dea7e6e1f7', '127.0.0.1', 'drive_read_picked_file', 'msa', 'F', NULL, 0, 0, 1, 3, NULL),
	(35, 824, '2026-11-03 09:00:18+00', 'call', 'allowed', '112027421537154377613', 'dee@example.com', 'id:031f3bf6b48c52a', NULL, '7dbdd16d-5cbd-431c-a1a7-d38a2f2727a8', '5dd96bed-b8f1-4a35-8bc2-eb1702c7a658', 'key', '44c4fb4e-c379-433a-bb69-b8014fde38bb', '127.0.0.1', 'drive_read_file', 'paper', 'pp-pp--pppppppppppp--', NULL, 1, 96, 4, 3, NULL),
	(36, 827, '2026-11-03 09:00:19+00', 'call', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'e0e9e8c9-069f-48af-a354-a17dc82fe708', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_list_picked_files', NULL, 'pp-pp--pp------------', NULL, 3, 523, 8, 3, NULL),
	(37, 831, '2026-11-03 09:00:20+00', 'call', 'approval_required', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'a2e5bbcb-4ee1-4769-9d7a-c6de170dfae4', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_download_picked_file', 'msa', 'pp-ppppppppppppppppF', '037870da-5881-4021-90be-3fc9ffc73c77', 0, 0, 6, 3, NULL),
	(38, 832, '2026-11-03 09:00:21+00', 'approval', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'a2e5bbcb-4ee1-4769-9d7a-c6de170dfae4', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', NULL, NULL, NULL, NULL, 'msa', NULL, '037870da-5881-4021-90be-3fc9ffc73c77', NULL, NULL, NULL, NULL, '{"answer": "always"}'),
	(39, 836, '2026-11-03 09:00:22+00', 'call', 'approval_required', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '50ac0f1e-9f3b-408c-b5d8-4643cc4d7315', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_download_picked_file', 'rates', 'pp-ppppppppppppppppF', 'd712204d-6ef4-4a54-9bd2-a53bdf7573a3', 0, 0, 5, 3, NULL),
	(41, 840, '2026-11-03 09:00:24+00', 'call', 'approval_denied', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'b46025b5-5e2a-4920-acd4-0069de97fcac', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_download_picked_file', 'rates', 'pp-pppppppppppppppppF', 'd712204d-6ef4-4a54-9bd2-a53bdf7573a3', 0, 0, 4, 3, NULL),
	(42, 844, '2026-11-03 09:00:25+00', 'call', 'approval_required', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'f387eca9-0154-447c-ba18-dc0abc6956f6', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_update_picked_file', 'rates', 'pp-ppppppppppppppppF', '52ab99b3-25b9-49b8-85e8-ad2c26b68eff', 0, 0, 6, 3, NULL),
	(44, 849, '2026-11-03 09:00:27+00', 'call', 'approval_required', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'cf7f37e7-6343-4dff-bf47-ba9fcfdb5dd8', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', 'key', '5318f22d-d5dd-4df4-b545-f983f0d95890', '127.0.0.1', 'drive_download_picked_file', 'budget', 'pp-ppppppppppppppppF', '164d3b3f-9c9b-41f2-a12f-accfeec847fc', 0, 0, 4, 3, NULL),
	(40, 837, '2026-11-03 09:00:23+00', 'approval', 'approval_denied', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, '50ac0f1e-9f3b-408c-b5d8-4643cc4d7315', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', NULL, NULL, NULL, NULL, 'rates', NULL, 'd712204d-6ef4-4a54-9bd2-a53bdf7573a3', NULL, NULL, NULL, NULL, '{"answer": "deny"}'),
	(43, 845, '2026-11-03 09:00:26+00', 'approval', 'allowed', '108153055320308768912', 'bo@example.com', 'id:034de33640fa473', NULL, 'f387eca9-0154-447c-ba18-dc0abc6956f6', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', NULL, NULL, NULL, NULL, 'rates', NULL, '52ab99b3-25b9-49b8-85e8-ad2c26b68eff', NULL, NULL, NULL, NULL, '{"answer": "once"}');
INSERT INTO public.call_counts (user_id, minute, calls, units) VALUES
	('103212613306242018262', 29894940, 1, 0),
	('112027421537154377613', 29894940, 1, 205),
	('108153055320308768912', 29894940, 14, 495);
INSERT INTO public.connections (user_id, id, created_at) VALUES
	('109303225007389856709', '71c9a9ef-f4a3-408d-8dc0-410cfda97f7e', '2026-11-03 09:00:00+00'),
	('108153055320308768912', '5637ccf3-1531-4f1a-9dae-540604b5d8b1', '2026-11-03 09:00:00+00'),
	('103212613306242018262', 'dba50b39-79aa-4af1-9c64-de46b7ac4852', '2026-11-03 09:00:00+00'),
	('112027421537154377613', '76baa0f0-8345-41c5-87df-68c8e455f09a', '2026-11-03 09:00:00+00'),
	('107783671614254258592', '4fcb40f1-8c7d-4ee3-a5c3-4d81085b5325', '2026-11-03 09:00:00+00'),
	('117766391380444213653', '84e8b57a-cb5e-40e7-bc19-68c2f32d983e', '2026-11-03 09:00:00+00');
INSERT INTO public.credentials (hash, id, agent_id, audience, grant_id, expires_at) VALUES
	('0HC-Qnw-iJU_PzDdPtWOpPjZuSffz-5vDfnVA4k9Mbw', '028b1c9c-b166-4f8e-96b4-42d301673b53', '15de8018-dae0-46eb-b372-1bddeb9ba52c', NULL, NULL, '2036-10-31 09:00:00+00'),
	('o2Z_ethRGOf9n_C3aiIQnF2lBwjVleTx0c1SXieGgHw', '5318f22d-d5dd-4df4-b545-f983f0d95890', 'a485ca8e-c6b0-41ab-a1e3-5e91d7f83a8d', NULL, NULL, '2036-10-31 09:00:00+00'),
	('84jJ2zXjFXcMvJGW0k8UTfqgk7dcuAXzkJbUSOZLE-4', 'bbe50b03-92c1-4fc4-9ef9-a8dea7e6e1f7', '224cb281-35b8-407c-874b-ccc23e2589ec', NULL, NULL, '2036-10-31 09:00:00+00'),
	('hoGFyKIQ-UX5EHhPCgxR1j1MuL4S_7w_83yAzvKtRcE', '44c4fb4e-c379-433a-bb69-b8014fde38bb', '5dd96bed-b8f1-4a35-8bc2-eb1702c7a658', NULL, NULL, '2036-10-31 09:00:00+00'),
	('ef8Zf6NxoeKQPn3xqr16b3h2eqocrc0UYtzR1DQqg6w', 'cea64161-e33a-4b8f-a33a-66e7322737c5', '5e9a3755-263d-43ae-92f6-711f1aec965c', NULL, NULL, '2036-10-31 09:00:00+00'),
	('xZyr5yLcfu4kTAOxCNcBMhExYdxhpTywwlfh8YuA_B8', '9571c1b6-2d40-4547-a505-d137633fe358', 'ca749b1a-6913-4d53-b74b-1113b9d8d49a', NULL, NULL, '2036-10-31 09:00:00+00'),
	('-puGYpUuG0QqOHLtud1Eu17H0GIOI70mQfbYs6tnhDo', '12051bdb-1698-489b-96cd-684a52803973', '7bbfaeeb-cef1-4452-9656-bfe8e7c7809d', NULL, NULL, '2027-02-01 09:00:05+00'),
	('fa4vHCFLBjTJhUuWMWXXHChzsBfFGwuWbZqrGZgumJ4', '00e89bb0-e6bd-48d0-a2f1-252c8aef44bf', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'https://picket.example.com/mcp', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c', '2026-11-04 09:00:07+00');
INSERT INTO public.demands (kind, value, user_id, label, presets, refusals, last_at) VALUES
	('source', 'domain:partner.example', '108153055320308768912', NULL, '{}', 1, '2026-11-03 09:00:15+00');
INSERT INTO public.directory_link (id, user_id, email, refresh_token, linked_at, org_units_read_at, lease_id, lease_until, progress, started_at, summary, succeeded_at, error, failed_at) VALUES
	(1, '109303225007389856709', 'ana@example.com', 'yMfU.1tDXhWh3d1AuSkT6q9XdG8GCqYyDglUqwOu73BTSPML4WAXWi8YHim0CHrVsKG9ibMI5Eew1Z5GVpGhkxpiRB-ib4GY', '2026-11-03 09:00:00+00', '2026-11-03 09:00:00+00', NULL, NULL, NULL, '2026-11-03 09:00:00+00', '{"users": 6, "groups": 1, "changed": 11, "orgUnits": 5}', '2026-11-03 09:00:00+00', NULL, NULL);
INSERT INTO public.grants (user_id, access, refresh_token, access_token, access_token_expires_at, ended_at) VALUES
	('109303225007389856709', 'picked', 'yMfU.FppnR6xiZMchpuoGtxKmlwKEsjCiGb9PZcHcPEn6-twbWA7rqz8BseIGFFYbUsgkFnjzABK7tRD8HRHSLDIL4hAbXPM', 'yMfU.FQiFWkd09qRXG8BrAFEvgUtyiPQ5dfBI3TsPGpm-2PNCOsm7NgG-LIrYlAnZNlZrW6MRQCabwgZcd3SMOxeb1we4bnLTJg', '2026-11-03 09:59:59+00', NULL),
	('108153055320308768912', 'picked', 'yMfU.ffJoqMXFKchFcGUr0sEBi-3XwdeHd8SDrqDUa5sBo0ja5BH7TXsBjOP30dSevu_5glD2Zk3rSEssadeC-L0x0Yax8oI', 'yMfU.8v2SMFgQt5dY0ZTck583nIofvndkZ9f7Ulr3hXiHTophgkhe5tLb-Im1NNeZcQ_fCbd8lFZC8hHegUme4wELvq0K1yCNTQ', '2026-11-03 09:59:59+00', NULL),
	('103212613306242018262', 'picked', 'yMfU.qN43R35oyyCUlJgZe-FvRi48jS0Aay32HsZ44A9DRudyejC85ERKHOOZnIT8B8mGD-CWZ7aePLuha0HgK8PV5USyPno', 'yMfU.CQErtrjjKhJX3v_Suu3TTq3aWoIpx_bAo6a4qFOcp4fK-G7fECLIiC1UOcrV26Y--yVmcW8BQuEbYhuS1vpS2ZhepkygWw', '2026-11-03 09:59:59+00', NULL),
	('112027421537154377613', 'picked', 'yMfU.cQcOjJ7ESeRrBUjuGQ-v1H4zYblIYIBrIIEp0C6QvIDtPDG7PcrFEdLodI1eHpB01PrPrFANltxeLPSPXmIV7GJR-Fc', 'yMfU.h97u6BKX_vAOYUZsLQObsWI_JcsVBVDKTnD2197AUmYZ3nsyP3NFwHLNJfPmq0v6eAxqi43RWMQDNXRvcPhAGJTzWsX7ZA', '2026-11-03 09:59:59+00', NULL),
	('112027421537154377613', 'sources', 'yMfU.1DKVGXoCxf0J1W7Nq5M9wbuz0PKbnOixRRtEErp66bYRHNRNXZs7R5NDui0KARuqhIRokfYzfIFNhIed0tuWTp3NcLw', 'yMfU.PeB930EBWv4nCfz9K5CR8V3RlCxGPcaEwiVl6LhdclX4d_52ag8QxA8LO7vGOv6hjIC58NTMFLKnboHs605pUpq9rloM_g', '2026-11-03 09:59:59+00', NULL),
	('107783671614254258592', 'picked', 'yMfU.YjL62cUsfrMaD_8ntpwz8ndDKGmbSZbe3GCKtbLvs4no_Q82zrGleorblQn66kxPsuOgKZocc9oACM9OBoX5oS2FmDM', 'yMfU.ODeS3cZ0uw1EWX_VbBWWjUZiGxSIYHvfu3BKhkgWL5fVsrF77pnLJgVKdvLyLrHrbU82LgEMib2sPV6E0Nd7PyEG91wB8g', '2026-11-03 09:59:59+00', NULL),
	('117766391380444213653', 'picked', 'yMfU.WQVL9lLptyYEfX4P_m8aAdQNB-DzbbXNSzqR2BMhRvA4EoJ2V1bxMEVyrBict6QYIg89PvXvV0HKqK2aPXn7pBC5-B4', 'yMfU.SfA2mXUb6ulmnoulhI5w4Qzgr0_vJQkYDd71AXYHjL2P9ZstFLxWccjTwm5nQpRtbx8FNbl5r9WSQ9VQdgXrj9pRhZdZqg', '2026-11-03 09:59:59+00', NULL);
INSERT INTO public.groups (id, email, name, everyone, deleted_at) VALUES
	('0d1153ec4d20c9d', 'ai-pilot@example.com', 'Ai Pilot', false, NULL);
INSERT INTO public.oauth_clients (id, metadata, secret, registered_by, created_at, expires_at) VALUES
	('PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu', '{"grant_types":["authorization_code","refresh_token"],"token_endpoint_auth_method":"client_secret_post","client_id_issued_at":1793696407,"client_id":"PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu","client_name":"Desk agent","client_secret_expires_at":0,"redirect_uris":["http://localhost/callback"],"application_type":"native","id_token_signed_response_alg":"Ed25519","require_auth_time":false,"response_types":["code"],"subject_type":"public"}', 'yMfU.H2v40ztrlnJ0Q3fLd5hVAwaGrNXUm253StsqdDHXHSYcK5M-hsiPZH6hrGocOpliemQ8D_-qN6cD0pSIdJHTOlyYfzAGWZNDLeUOeH2n5kHzYLs__2f_BDUtS_3KspOF9rmUxF7DOYf3Wo6zYazwq93M', NULL, '2026-11-03 09:00:07+00', NULL);
INSERT INTO public.oauth_records (kind, hash, payload, agent_id, grant_id, consumed_at, expires_at) VALUES
	('Grant', 'qDh_lAhhJAN1wME0xRcMqNHhehmEdWsIivbQJzXirtc', '{"iat":1793696407,"exp":1825232407,"accountId":"108153055320308768912","clientId":"PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu","kind":"Grant","openid":{"scope":"drive"},"resources":{"https://picket.example.com/mcp":"drive"}}', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c', NULL, '2027-11-03 09:00:07+00'),
	('AuthorizationCode', 'gDjAzpe7I-L_t92lD-iuIDIpzSdzpiZKuG74SxKdp6s', '{"iat":1793696407,"exp":1793696527,"accountId":"108153055320308768912","authTime":1793696407,"codeChallenge":"Q7Fs-PYZ4wqnGqBVsOLFiLoBQlvZjkcLrGVcs8XEr0I","codeChallengeMethod":"S256","grantId":"ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c","redirectUri":"http://localhost/callback","resource":"https://picket.example.com/mcp","scope":"drive","sessionUid":"Mbyj7aftvnPMnRxB321kXydXvhVOERV6RF6E3ig7u4V","kind":"AuthorizationCode","clientId":"PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu"}', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c', '2026-11-03 09:00:07+00', '2026-11-03 09:02:07+00'),
	('AccessToken', 'fa4vHCFLBjTJhUuWMWXXHChzsBfFGwuWbZqrGZgumJ4', '{"iat":1793696407,"exp":1793782807,"accountId":"108153055320308768912","grantId":"ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c","gty":"authorization_code","sessionUid":"Mbyj7aftvnPMnRxB321kXydXvhVOERV6RF6E3ig7u4V","kind":"AccessToken","clientId":"PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu","aud":"https://picket.example.com/mcp","scope":"drive"}', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c', NULL, '2026-11-04 09:00:07+00'),
	('RefreshToken', 'WLkwHLHtT8IdVoRrNJ0iWOf91qsCBaNb7jCJ5Ved_gw', '{"iat":1793696407,"exp":1801472407,"accountId":"108153055320308768912","authTime":1793696407,"grantId":"ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c","gty":"authorization_code","resource":"https://picket.example.com/mcp","rotations":0,"scope":"drive","sessionUid":"Mbyj7aftvnPMnRxB321kXydXvhVOERV6RF6E3ig7u4V","kind":"RefreshToken","clientId":"PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu","iiat":1793696407}', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3', 'ee675b74-38ba-4be2-9bd2-3fb32411cad3.443c299f-dba3-490b-a305-79c9e48fb17c', NULL, '2027-02-01 09:00:07+00');
INSERT INTO public.org_units (id, parent_id, name, path, chain, deleted_at) VALUES
	('root', NULL, '/', '/', '{root}', NULL),
	('id:03582b5bf28c97b', 'root', 'Contractors', '/Contractors', '{root,id:03582b5bf28c97b}', NULL),
	('id:031f3bf6b48c52a', 'root', 'Research', '/Research', '{root,id:031f3bf6b48c52a}', NULL),
	('id:0361c94fd8fad73', 'root', 'Finance', '/Finance', '{root,id:0361c94fd8fad73}', NULL),
	('id:034de33640fa473', 'id:0361c94fd8fad73', 'Payroll', '/Finance/Payroll', '{root,id:0361c94fd8fad73,id:034de33640fa473}', NULL);
INSERT INTO public.picks (user_id, file_id, resource_key, name, mime_type, source, facts, picked_at) VALUES
	('108153055320308768912', 'msa', NULL, 'Vendor MSA', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'budget', NULL, 'Budget', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'rates', NULL, 'Rates', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'merger', NULL, 'Merger plan', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'draft', NULL, 'Old draft', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'board', NULL, 'Board minutes', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'dump', NULL, 'Dump', 'text/csv', 'my-drive', '{"kind":"file","mimeType":"text/csv","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'offer', NULL, 'Offer', 'text/plain', 'domain:partner.example', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"shared","domain":"partner.example","internal":false},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00'),
	('107783671614254258592', 'plan', NULL, 'Plan', 'text/plain', 'my-drive', '{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}', '2026-11-03 09:00:00+00');
INSERT INTO public.policy_applies (scope, revision) VALUES
	('', 1);
INSERT INTO public.policy_revisions (revision, policy, changes, org_unit_ids, author, note, origin, restored_from, created_at) VALUES
	(1, '{"tests": [{"file": {"source": "my-drive"}, "action": "read", "expect": "service_off", "subject": {"id": "103212613306242018262", "kind": "user"}}, {"file": {"source": "shared-external"}, "action": "read", "expect": "source_not_approved", "subject": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}], "groups": [{"groupId": "0d1153ec4d20c9d", "settings": {"service": "on"}}], "orgUnits": {"root": {"apiKeys": "on", "service": "on", "blockedLabels": ["boardOnly"]}, "id:031f3bf6b48c52a": {"access": "sources", "accessReason": "Literature reviews"}, "id:03582b5bf28c97b": {"service": "off"}, "id:0361c94fd8fad73": {"create": "allow", "update": "ask", "download": "ask", "blockedTypes": ["text/csv"]}}}', '[{"to": "on", "key": "service", "from": null, "kind": "setting", "target": {"id": "root", "kind": "orgUnit"}}, {"to": "on", "key": "apiKeys", "from": null, "kind": "setting", "target": {"id": "root", "kind": "orgUnit"}}, {"to": ["boardOnly"], "key": "blockedLabels", "from": null, "kind": "setting", "target": {"id": "root", "kind": "orgUnit"}}, {"to": "ask", "key": "download", "from": null, "kind": "setting", "target": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}, {"to": "allow", "key": "create", "from": null, "kind": "setting", "target": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}, {"to": "ask", "key": "update", "from": null, "kind": "setting", "target": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}, {"to": ["text/csv"], "key": "blockedTypes", "from": null, "kind": "setting", "target": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}, {"to": "sources", "key": "access", "from": null, "kind": "setting", "target": {"id": "id:031f3bf6b48c52a", "kind": "orgUnit"}}, {"to": "Literature reviews", "key": "accessReason", "from": null, "kind": "setting", "target": {"id": "id:031f3bf6b48c52a", "kind": "orgUnit"}}, {"to": "off", "key": "service", "from": null, "kind": "setting", "target": {"id": "id:03582b5bf28c97b", "kind": "orgUnit"}}, {"to": "on", "key": "service", "from": null, "kind": "setting", "target": {"id": "0d1153ec4d20c9d", "kind": "group"}}, {"kind": "test", "test": {"file": {"source": "my-drive"}, "action": "read", "expect": "service_off", "subject": {"id": "103212613306242018262", "kind": "user"}}, "added": true}, {"kind": "test", "test": {"file": {"source": "shared-external"}, "action": "read", "expect": "source_not_approved", "subject": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}, "added": true}]', '{root,id:0361c94fd8fad73,id:031f3bf6b48c52a,id:03582b5bf28c97b}', 'ana@example.com', 'The first policy', 'file', NULL, '2026-11-03 09:00:00+00'),
	(2, '{"given": {"id:034de33640fa473": {}}, "tests": [{"file": {"source": "my-drive"}, "action": "read", "expect": "service_off", "subject": {"id": "103212613306242018262", "kind": "user"}}, {"file": {"source": "shared-external"}, "action": "read", "expect": "source_not_approved", "subject": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}], "groups": [{"groupId": "0d1153ec4d20c9d", "settings": {"service": "on"}}], "orgUnits": {"root": {"apiKeys": "on", "service": "on", "blockedLabels": ["boardOnly"]}, "id:031f3bf6b48c52a": {"access": "sources", "accessReason": "Literature reviews"}, "id:034de33640fa473": {"pickDays": 30}, "id:03582b5bf28c97b": {"service": "off"}, "id:0361c94fd8fad73": {"create": "allow", "update": "ask", "download": "ask", "blockedTypes": ["text/csv"]}}}', '[{"to": 30, "key": "pickDays", "from": null, "kind": "setting", "target": {"id": "id:034de33640fa473", "kind": "orgUnit"}}]', '{id:034de33640fa473}', 'fay@example.com', 'Payroll renews monthly', 'console', NULL, '2026-11-03 09:00:03+00'),
	(3, '{"given": {"id:034de33640fa473": {}}, "tests": [{"file": {"source": "my-drive"}, "action": "read", "expect": "service_off", "subject": {"id": "103212613306242018262", "kind": "user"}}, {"file": {"source": "shared-external"}, "action": "read", "expect": "source_not_approved", "subject": {"id": "id:0361c94fd8fad73", "kind": "orgUnit"}}], "groups": [{"groupId": "0d1153ec4d20c9d", "settings": {"service": "on"}}], "orgUnits": {"root": {"apiKeys": "on", "service": "on", "filesPerDay": 500, "blockedLabels": ["boardOnly"]}, "id:031f3bf6b48c52a": {"access": "sources", "accessReason": "Literature reviews"}, "id:034de33640fa473": {"pickDays": 30}, "id:03582b5bf28c97b": {"service": "off"}, "id:0361c94fd8fad73": {"create": "allow", "update": "ask", "download": "ask", "blockedTypes": ["text/csv"]}}}', '[{"to": 500, "key": "filesPerDay", "from": null, "kind": "setting", "target": {"id": "root", "kind": "orgUnit"}}]', '{root}', 'ana@example.com', 'Fewer files a day', 'console', NULL, '2026-11-03 09:00:04+00');
INSERT INTO public.released_files (user_id, day, file_id, slot) VALUES
	('108153055320308768912', 20760, 'msa', 1),
	('108153055320308768912', 20760, 'budget', 2),
	('112027421537154377613', 20760, 'paper', 1);
INSERT INTO public.replay_facts (facts_hash, shape_id, day, calls, user_id, pick_days, place, client_id, address) VALUES
	(-3503647466750781247, 4845938592772128440, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(8977098684111781987, -3170056945253385535, 20760, 1, '108153055320308768912', NULL, NULL, NULL, '127.0.0.1'),
	(-2949138084702650490, 5045058021962706853, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(1435880010778328819, 7286413291495746867, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(-6632068415574330365, 1852377232412268294, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(-2419899710734404212, 2724896255882613286, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(4096402149765210232, 1899262544942962662, 20760, 1, '108153055320308768912', 0, 'partner.example', NULL, '127.0.0.1'),
	(8097304002359786610, 1363860789886795713, 20760, 1, '108153055320308768912', 0, NULL, 'PI8h-U5xdQ36QBOuuZDnpqzKECErUJK6vX5xmRoPLKu', '127.0.0.1'),
	(9058147930935935515, 3433470748221600586, 20760, 1, '103212613306242018262', NULL, NULL, NULL, '127.0.0.1'),
	(-446563274322437463, 7221722924116689949, 20760, 1, '112027421537154377613', NULL, NULL, NULL, '127.0.0.1'),
	(6457744424967191705, -2921272302041439219, 20760, 1, '108153055320308768912', NULL, NULL, NULL, '127.0.0.1'),
	(4921410641664670827, -1750086537380509687, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(5463958154841690016, 5838220856215511385, 20760, 1, '108153055320308768912', 0, NULL, NULL, '127.0.0.1'),
	(6312989732002568271, -4917696098053606358, 20760, 3, '108153055320308768912', 0, NULL, NULL, '127.0.0.1');
INSERT INTO public.replay_shapes (id, facts) VALUES
	(4845938592772128440, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(-3170056945253385535, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":"none"}'),
	(5045058021962706853, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":true,"restrictedInContext":true,"canDownload":true,"canAccessViaGenAi":false,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(7286413291495746867, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":true,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":false,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(1852377232412268294, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":["boardOnly"]}}}'),
	(2724896255882613286, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/csv","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(1899262544942962662, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"shared","domain":"","internal":false},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(1363860789886795713, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"oauth","clientId":"","presets":["local"]},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(3433470748221600586, '{"caller":{"operation":"read","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null}}'),
	(7221722924116689949, '{"caller":{"operation":"read","toolAccess":"sources","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":"none","drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(-2921272302041439219, '{"caller":{"operation":"list","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":"exempt","drive":"reachable"}'),
	(-4917696098053606358, '{"caller":{"operation":"download","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}'),
	(-1750086537380509687, '{"caller":{"operation":"download","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}},"approval":"denied"}'),
	(5838220856215511385, '{"caller":{"operation":"update","toolAccess":"picked","paused":false,"agent":{"kind":"key"},"assignedOnly":false,"address":null,"usage":null},"pick":{"ageDays":0},"drive":{"kind":"file","mimeType":"text/plain","trashed":false,"encrypted":false,"restricted":false,"restrictedInContext":false,"canDownload":true,"canAccessViaGenAi":true,"abusive":false,"source":{"kind":"my-drive"},"labels":{"asked":["boardOnly"],"found":[]}}}');
INSERT INTO public.roles (user_id, role, org_unit_id, granted_at) VALUES
	('109303225007389856709', 'super_admin', NULL, '2026-11-03 09:00:00+00'),
	('117766391380444213653', 'ou_admin', 'id:0361c94fd8fad73', '2026-11-03 09:00:01+00');
INSERT INTO public.sessions (hash, user_id, expires_at) VALUES
	('yzakR5HKdTa7P9WrzRAsBt4g908E50LNmJUhPlzfmXc', '109303225007389856709', '2026-11-03 21:00:00+00'),
	('JKn_y-DjN36-_dDQekzG1hYy4IMmwz0W_o9Khxk-QDk', '108153055320308768912', '2026-11-03 21:00:00+00'),
	('DQSsYFbdMfyCbNPdxCeoiEKQ0sX84erggbE5P6ubOAU', '117766391380444213653', '2026-11-03 21:00:03+00');
INSERT INTO public.users (id, email, name, status, org_unit_id, group_ids, checked_at, last_sign_in_at) VALUES
	('103212613306242018262', 'cy@example.com', 'Cy', 'active', 'id:03582b5bf28c97b', '{}', NULL, NULL),
	('112027421537154377613', 'dee@example.com', 'Dee', 'active', 'id:031f3bf6b48c52a', '{}', NULL, NULL),
	('107783671614254258592', 'eli@example.com', 'Eli', 'active', 'id:03582b5bf28c97b', '{0d1153ec4d20c9d}', NULL, NULL),
	('109303225007389856709', 'ana@example.com', 'Ana', 'active', 'root', '{}', NULL, '2026-11-03 09:00:00+00'),
	('108153055320308768912', 'bo@example.com', 'Bo', 'active', 'id:034de33640fa473', '{}', NULL, '2026-11-03 09:00:00+00'),
	('117766391380444213653', 'fay@example.com', 'Fay', 'active', 'id:0361c94fd8fad73', '{}', NULL, '2026-11-03 09:00:03+00');
INSERT INTO public.workspace (id, policy_revision, paused_at, paused_by, domains, directory_synced_at, audit_retention_days) VALUES
	(1, 3, NULL, NULL, '{example.com}', '2026-11-03 09:00:00+00', 365);
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 1, true);
SELECT pg_catalog.setval('public.audit_epoch', 1, false);
SELECT pg_catalog.setval('public.audit_events_id_seq', 44, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.abusive_files
    ADD CONSTRAINT abusive_files_pkey PRIMARY KEY (file_id);
ALTER TABLE ONLY public.admin_tokens
    ADD CONSTRAINT admin_tokens_hash_unique UNIQUE (hash);
ALTER TABLE ONLY public.admin_tokens
    ADD CONSTRAINT admin_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.anonymous_requests
    ADD CONSTRAINT anonymous_requests_kind_address_expires_at_pk PRIMARY KEY (kind, address, expires_at);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_agent_id_file_id_pk PRIMARY KEY (agent_id, file_id);
ALTER TABLE ONLY public.audit_counts
    ADD CONSTRAINT audit_counts_pk PRIMARY KEY (span, cut, org_unit_id, start, agent, outcome);
ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_time_id_pk PRIMARY KEY ("time", id);
ALTER TABLE ONLY public.call_counts
    ADD CONSTRAINT call_counts_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.consent_requests
    ADD CONSTRAINT consent_requests_pkey PRIMARY KEY (uid);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.demands
    ADD CONSTRAINT demands_kind_value_user_id_pk PRIMARY KEY (kind, value, user_id);
ALTER TABLE ONLY public.directory_link
    ADD CONSTRAINT directory_link_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.drive_labels
    ADD CONSTRAINT drive_labels_pkey PRIMARY KEY (drive_id);
ALTER TABLE ONLY public.google_visits
    ADD CONSTRAINT google_visits_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_id_access_pk PRIMARY KEY (user_id, access);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.oauth_clients
    ADD CONSTRAINT oauth_clients_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.oauth_records
    ADD CONSTRAINT oauth_records_kind_hash_pk PRIMARY KEY (kind, hash);
ALTER TABLE ONLY public.org_units
    ADD CONSTRAINT org_units_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.picks
    ADD CONSTRAINT picks_user_id_file_id_pk PRIMARY KEY (user_id, file_id);
ALTER TABLE ONLY public.policy_applies
    ADD CONSTRAINT policy_applies_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.policy_revisions
    ADD CONSTRAINT policy_revisions_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.released_files
    ADD CONSTRAINT released_files_user_id_day_file_id_pk PRIMARY KEY (user_id, day, file_id);
ALTER TABLE ONLY public.replay_facts
    ADD CONSTRAINT replay_facts_user_id_day_facts_hash_pk PRIMARY KEY (user_id, day, facts_hash);
ALTER TABLE ONLY public.replay_shapes
    ADD CONSTRAINT replay_shapes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workspace
    ADD CONSTRAINT workspace_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.writes
    ADD CONSTRAINT writes_pkey PRIMARY KEY (fingerprint);
CREATE INDEX agents_client ON public.agents USING btree (client_id);
CREATE INDEX agents_user ON public.agents USING btree (user_id);
CREATE INDEX approvals_file ON public.approvals USING btree (agent_id, file_id);
CREATE UNIQUE INDEX approvals_open ON public.approvals USING btree (fingerprint) WHERE (fingerprint IS NOT NULL);
CREATE INDEX approvals_user ON public.approvals USING btree (user_id, created_at);
CREATE INDEX assignments_pick ON public.assignments USING btree (user_id, file_id);
CREATE INDEX audit_events_actor ON public.audit_events USING btree (actor, "time", id) WHERE (actor IS NOT NULL);
CREATE INDEX audit_events_agent ON public.audit_events USING btree (agent, "time");
CREATE INDEX audit_events_event ON public.audit_events USING btree (event, "time", id) WHERE (event <> 'call'::text);
CREATE INDEX audit_events_feed ON public.audit_events USING btree (xid, id);
CREATE INDEX audit_events_file ON public.audit_events USING btree (file_id, "time") WHERE (file_id IS NOT NULL);
CREATE INDEX audit_events_org_unit ON public.audit_events USING btree (org_unit_id, "time", id);
CREATE INDEX audit_events_outcome ON public.audit_events USING btree (outcome, "time", id) WHERE (outcome <> 'allowed'::text);
CREATE INDEX audit_events_tool ON public.audit_events USING btree (tool, "time");
CREATE INDEX audit_events_tool_outcome ON public.audit_events USING btree (tool, "time") WHERE (outcome <> 'allowed'::text);
CREATE INDEX audit_events_user ON public.audit_events USING btree (user_id, "time", id);
CREATE INDEX credentials_agent ON public.credentials USING btree (agent_id);
CREATE INDEX credentials_grant ON public.credentials USING btree (grant_id);
CREATE INDEX oauth_records_agent ON public.oauth_records USING btree (agent_id);
CREATE INDEX oauth_records_grant ON public.oauth_records USING btree (grant_id);
CREATE INDEX picks_newest ON public.picks USING btree (user_id, picked_at, file_id);
CREATE INDEX picks_preview ON public.picks USING btree (user_id, shape_id, place, picked_at);
CREATE UNIQUE INDEX released_files_slot ON public.released_files USING btree (user_id, day, slot) WHERE (slot > 0);
CREATE INDEX sessions_user ON public.sessions USING btree (user_id);
CREATE INDEX users_email ON public.users USING btree (email);
CREATE INDEX users_org_unit ON public.users USING btree (org_unit_id, email);
CREATE INDEX writes_user ON public.writes USING btree (user_id);
CREATE TRIGGER audit_keep_order BEFORE INSERT ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.audit_keep_order();
CREATE TRIGGER audit_keep_rows BEFORE DELETE ON public.audit_events FOR EACH ROW EXECUTE FUNCTION public.audit_append_only();
CREATE TRIGGER audit_keep_table BEFORE UPDATE OR TRUNCATE ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.audit_append_only();
CREATE TRIGGER policy_revisions_immutable BEFORE DELETE OR UPDATE ON public.policy_revisions FOR EACH STATEMENT EXECUTE FUNCTION public.keep_policy_revisions();
ALTER TABLE ONLY public.admin_tokens
    ADD CONSTRAINT admin_tokens_created_by_users_id_fk FOREIGN KEY (created_by) REFERENCES public.users(id);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_agent_id_agents_id_fk FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_agent_id_agents_id_fk FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pick_fk FOREIGN KEY (user_id, file_id) REFERENCES public.picks(user_id, file_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.consent_requests
    ADD CONSTRAINT consent_requests_agent_id_agents_id_fk FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.consent_requests
    ADD CONSTRAINT consent_requests_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_agent_id_agents_id_fk FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.demands
    ADD CONSTRAINT demands_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_user_id_connections_user_id_fk FOREIGN KEY (user_id) REFERENCES public.connections(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.oauth_records
    ADD CONSTRAINT oauth_records_agent_id_agents_id_fk FOREIGN KEY (agent_id) REFERENCES public.agents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.picks
    ADD CONSTRAINT picks_user_id_connections_user_id_fk FOREIGN KEY (user_id) REFERENCES public.connections(user_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.roles
    ADD CONSTRAINT roles_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.writes
    ADD CONSTRAINT writes_user_id_connections_user_id_fk FOREIGN KEY (user_id) REFERENCES public.connections(user_id) ON DELETE CASCADE;
