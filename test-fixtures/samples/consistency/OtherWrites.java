package example.consistency;

import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;

public class OtherWrites {
    private HotelMapper hotels;
    private HotelCache cache;
    private ApplicationEventPublisher events;

    public void forgetsTheCopy(Hotel hotel) {
        hotels.updateById(hotel); // expect: missing-eviction
    }

    public void countsAVisit(long id) {
        hotels.countVisit(id);
    }

    public void addsARow(Hotel hotel) {
        hotels.insert(hotel);
    }

    public void evictsForItsCallee(long id) {
        erase(id);
        cache.drop(id);
    }

    private void erase(long id) {
        hotels.deleteById(id);
    }

    public void leavesItToAListener(Hotel hotel) {
        hotels.updateById(hotel);
        events.publishEvent(hotel);
    }

    @EventListener
    public void changed(Hotel hotel) {
        cache.drop(hotel.id);
    }

    public void rewritesTheCopy(Hotel hotel) {
        hotels.updateById(hotel);
        cache.put(hotel.id, hotel); // expect: update-instead-of-evict
    }
}
