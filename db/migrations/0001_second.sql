CREATE TABLE "file_findings" (
	"user_id" text NOT NULL,
	"file_id" text NOT NULL,
	"content_mark" text NOT NULL,
	"content" jsonb NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "file_findings_user_id_file_id_pk" PRIMARY KEY("user_id","file_id")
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
ALTER TABLE "approvals" ADD COLUMN "settings_mark" text;--> statement-breakpoint
ALTER TABLE "directory_link" ADD COLUMN "labels_read_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "directory_link" ADD COLUMN "labels_error" text;--> statement-breakpoint
ALTER TABLE "file_findings" ADD CONSTRAINT "file_findings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;