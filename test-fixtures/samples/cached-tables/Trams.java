package example.tables;

import java.util.List;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Keys of annotations, and calls that miss the proxy. */
public class Trams {
    private JdbcTemplate jdbc;

    @Cacheable(cacheNames = "depots", key = "'tram:' + #number") // expect: spring-cache-key
    public String depot(long id) {
        return jdbc.queryForObject("select depot from garage where tram = ?", String.class, id);
    }

    @Cacheable(cacheNames = "stops", key = "#line") // expect: spring-cache-key
    public List<String> stops(long line, int page) {
        return jdbc.queryForList("select name from stop where line = ? offset ?", String.class, line, page);
    }

    @Cacheable(cacheNames = "stops", key = "#p0 + '#' + #root.args[1]")
    public List<String> stopsByPosition(long line, int page) {
        return jdbc.queryForList("select name from stop where line = ? offset ?", String.class, line, page);
    }

    @Cacheable(cacheNames = "colours", key = "#id")
    public String colour(long id, String whoAsks) {
        return jdbc.queryForObject("select colour from tram where id = ?", String.class, id);
    }

    @CacheEvict(cacheNames = "colours", key = "#id")
    public void paint(long id, String colour) {
        jdbc.update("update tram set colour = ? where id = ?", colour, id);
    }

    public void paintRed(long id) {
        paint(id, "red"); // expect: spring-cache-bypassed
    }

    @CacheEvict(cacheNames = "colours", key = "#id")
    public void paintBlue(long id) {
        paint(id, "blue");
    }

    public String label(long id) {
        return "in " + colour(id, "label"); // expect: spring-cache-bypassed
    }

    @Cacheable("fares") // expect: spring-cache-bypassed
    private String fare() {
        return jdbc.queryForObject("select price from fare", String.class);
    }

    public void strip(long id) {
        jdbc.update("update tram set colour = null where id = ?", id); // expect: missing-eviction
    }

    public void refit(long id, int seats) {
        jdbc.update("update tram set seats = ? where id = ?", seats, id);
    }

    public void buy(String colour) {
        jdbc.update("insert into tram (colour) values (?)", colour);
    }
}
