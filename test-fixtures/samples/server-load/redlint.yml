rules:
  command-in-loop: warning
  unbounded-collection: warning
  set-algebra: warning
  blocking-delete: warning
banned-commands: [BGSAVE, CONFIG SET, SRANDMEMBER]
permanent-keys: ["devices", "regions", "feed:*"]
small-keys: ["admins", "flags:*", "outbox"]
