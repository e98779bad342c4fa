package example;

import com.alicp.jetcache.anno.CacheType;
import com.alicp.jetcache.anno.Cached;

public interface Rates {
    @Cached(name = "rate:")
    String rate(long id);
}
