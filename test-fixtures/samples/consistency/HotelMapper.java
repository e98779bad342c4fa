package example.consistency;

import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Update;

@Mapper
public interface HotelMapper {
    Hotel selectById(long id);

    String selectName(long id);

    void insert(Hotel hotel);

    void updateById(Hotel hotel);

    void deleteById(long id);

    @Update("update hotel set visit_count = visit_count + 1 where id = #{id}")
    void countVisit(long id);
}
