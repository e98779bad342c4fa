package example;

import com.alicp.jetcache.anno.CacheType;
import com.alicp.jetcache.anno.Cached;

public interface Rates {
    @Cached(name = "rate:") // expect: missing-ttl
    String rate(long id);

    @Cached(name = "fee:", expire = 60)
    String fee(long id);

    @Cached(name = "tax:", cacheType = CacheType.LOCAL)
    String tax(long id);
}
