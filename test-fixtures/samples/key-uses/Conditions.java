package uses;

import org.springframework.cache.annotation.CachePut;
import org.springframework.cache.annotation.Cacheable;

public class Conditions {
    @Cacheable(cacheNames = "motto", condition = "#result != null") // expect: spring-cache-key
    public String testedTooEarly(long id) {
        return "motto " + id;
    }

    @Cacheable(cacheNames = "slogan", condition = "#id > 0", unless = "#result == null")
    public String testedAfterwards(long id) {
        return "slogan " + id;
    }

    @CachePut(cacheNames = "slogan", condition = "#result != null")
    public String put(long id) {
        return "slogan " + id;
    }

    @Cacheable(cacheNames = "score", condition = "#result != null")
    public String parameterOfThatName(String result) {
        return result.trim();
    }
}
