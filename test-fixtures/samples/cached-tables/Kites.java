package example.tables;

import com.alicp.jetcache.anno.CacheInvalidate;
import com.alicp.jetcache.anno.Cached;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;

/** JetCache's annotations over MyBatis-Plus, with a statement in a mapper file. */
public class Kites {
    @TableName("t_kite")
    public static class Kite {
        private String shape;
        private String owner;

        public String getShape() {
            return shape;
        }

        public String getOwner() {
            return owner;
        }
    }

    public interface KiteMapper extends BaseMapper<Kite> {
        List<String> shapes();
    }

    private KiteMapper kites;

    @Cached(name = "shapes:", key = "'all'", expire = 7200)
    public List<String> shapes() {
        return kites.shapes();
    }

    @CacheInvalidate(name = "shapes:", key = "'all'")
    public void lose(long id) {
        kites.deleteById(id);
    }

    public void build(Kite kite) {
        kites.insert(kite); // expect: missing-eviction
    }

    public void bend(String shape) {
        kites.update(null, new LambdaUpdateWrapper<Kite>().set(Kite::getShape, shape)); // expect: missing-eviction
    }

    public void give(String owner) {
        kites.update(null, new LambdaUpdateWrapper<Kite>().set(Kite::getOwner, owner));
    }
}
