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
ALTER TABLE "approvals" ADD COLUMN "settings_mark" text;