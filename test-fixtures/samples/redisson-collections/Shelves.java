package example;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.redisson.api.RList;
import org.redisson.api.RedissonClient;

public class Shelves {
    RedissonClient redisson;

    public void copy(List<String> list, Set<String> set) {
        RList<String> loans = redisson.getList("loans");
        list.addAll(loans); // expect: full-collection-read
        // A set iterates.
        set.addAll(loans);
    }

    public Collection<String> titles() {
        return redisson.getLexSortedSet("titles").readAll(); // expect: full-collection-read
    }

    public Collection<Object> authors() {
        return redisson.getSortedSet("authors").readAll(); // expect: full-collection-read
    }

    public List<Object> readers(String book) {
        return redisson.getListMultimap("readers").getAll(book); // expect: full-collection-read
    }
}
