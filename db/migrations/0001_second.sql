CREATE TABLE "mcp_requests" (
	"user_id" text PRIMARY KEY NOT NULL,
	"day" date NOT NULL,
	"requests" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "file_edits" (
	"file_id" text PRIMARY KEY NOT NULL,
	"call_id" uuid NOT NULL,
	"edited_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "file_findings" (
	"user_id" text NOT NULL,
	"file_id" text NOT NULL,
	"content_mark" text NOT NULL,
	"content" jsonb NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "file_findings_user_id_file_id_pk" PRIMARY KEY("user_id","file_id")
);
--> statement-breakpoint
CREATE TABLE "made_files" (
	"agent_id" uuid NOT NULL,
	"file_id" text NOT NULL,
	CONSTRAINT "made_files_agent_id_file_id_pk" PRIMARY KEY("agent_id","file_id")
);
--> statement-breakpoint
CREATE TABLE "access_requests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" text NOT NULL,
	"key" text NOT NULL,
	"entry" text NOT NULL,
	"presets" text[] DEFAULT '{}' NOT NULL,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"status" text NOT NULL,
	"answered_by" text,
	"answered_at" timestamp (3) with time zone,
	"reply" text,
	"until" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "labels" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"readers" text[]
);
--> statement-breakpoint
CREATE TABLE "client_documents" (
	"client_id" text NOT NULL,
	"kind" text NOT NULL,
	"url" text NOT NULL,
	"body" text,
	"fetched_at" timestamp (3) with time zone,
	"failed_at" timestamp (3) with time zone,
	"cause" text,
	CONSTRAINT "client_documents_client_id_kind_pk" PRIMARY KEY("client_id","kind")
);
--> statement-breakpoint
CREATE TABLE "alert_memories" (
	"user_id" text PRIMARY KEY NOT NULL,
	"memory" json NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alert_watch" (
	"one" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"xid" bigint NOT NULL,
	"id" bigint NOT NULL,
	"thresholds" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"time" timestamp (3) with time zone NOT NULL,
	"kind" text NOT NULL,
	"user_id" text,
	"org_unit_id" text,
	"text" text NOT NULL,
	"filter" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "freezes" (
	"kind" text NOT NULL,
	"target" text NOT NULL,
	"frozen_at" timestamp (3) with time zone NOT NULL,
	"frozen_by" text NOT NULL,
	"org_unit_id" text,
	CONSTRAINT "freezes_kind_target_pk" PRIMARY KEY("kind","target")
);
--> statement-breakpoint
CREATE TABLE "sinks" (
	"name" text PRIMARY KEY NOT NULL,
	"xid" bigint NOT NULL,
	"id" bigint NOT NULL,
	"lease_id" uuid,
	"lease_until" timestamp (3) with time zone NOT NULL,
	"delivered_at" timestamp (3) with time zone,
	"failing_since" timestamp (3) with time zone,
	"error" text,
	"reported" boolean DEFAULT false NOT NULL,
	"rejected" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "approvals" ADD COLUMN "settings_mark" text;--> statement-breakpoint
ALTER TABLE "audit_events" ADD COLUMN "file_level" text;--> statement-breakpoint
ALTER TABLE "audit_events" ADD COLUMN "named_ids" text[];--> statement-breakpoint
ALTER TABLE "audit_events" ADD COLUMN "content_ids" text[];--> statement-breakpoint
ALTER TABLE "directory_link" ADD COLUMN "labels_read_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "directory_link" ADD COLUMN "labels_error" text;--> statement-breakpoint
ALTER TABLE "file_findings" ADD CONSTRAINT "file_findings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "made_files" ADD CONSTRAINT "made_files_agent_id_agents_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "access_requests" ADD CONSTRAINT "access_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "access_requests_user" ON "access_requests" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "access_requests_waiting" ON "access_requests" USING btree ("user_id","key","entry") WHERE status = 'waiting';--> statement-breakpoint
CREATE INDEX "alerts_time" ON "alerts" USING btree ("time");--> statement-breakpoint
CREATE INDEX "agents_preset" ON "agents" USING btree ((presets[1]),"client_id","presets");--> statement-breakpoint
CREATE INDEX "audit_events_named" ON "audit_events" USING gin ("named_ids") WITH (gin_pending_list_limit=128) WHERE named_ids is not null;--> statement-breakpoint
CREATE INDEX "audit_events_content" ON "audit_events" USING gin ("content_ids") WITH (gin_pending_list_limit=128) WHERE content_ids is not null;--> statement-breakpoint
CREATE INDEX "audit_events_undisclosed" ON "audit_events" USING btree ("time") WHERE event = 'call' and file_level is null;--> statement-breakpoint
CREATE INDEX "demands_user" ON "demands" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "picks_file" ON "picks" USING btree ("file_id");