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
ALTER TABLE "directory_link" ADD COLUMN "labels_error" text;