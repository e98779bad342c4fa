// Spring Data implements these interfaces with hashes.
package example;

import org.springframework.data.annotation.Id;
import org.springframework.data.redis.core.RedisHash;
import org.springframework.data.redis.core.TimeToLive;
import org.springframework.data.repository.CrudRepository;

public class Drafts {
    static final String KEYSPACE = "draft";

    @RedisHash(KEYSPACE)
    static class Draft {
        @Id String id;
    }

    @RedisHash(value = "preview", timeToLive = 600)
    static class Preview {
        @Id String id;
    }

    @RedisHash("invite")
    static class Invite {
        @Id String id;
        @TimeToLive long seconds;
    }

    interface Store<T> extends CrudRepository<T, String> {}

    interface DraftStore extends Store<Draft> {}

    interface PreviewStore extends CrudRepository<Preview, String> {}

    interface InviteStore extends CrudRepository<Invite, String> {}

    DraftStore drafts;
    PreviewStore previews;
    InviteStore invites;

    public void keep(Draft draft, Preview preview, Invite invite) {
        drafts.save(draft); // expect: missing-ttl
        previews.save(preview);
        invites.save(invite);
    }

    public Preview preview(String id) {
        return previews.findById(id).orElseThrow();
    }

    public Iterable<Preview> previews() {
        return previews.findAll(); // expect: full-collection-read
    }

    public void withdrawAll() {
        invites.deleteAll(); // expect: keys-command
    }
}
