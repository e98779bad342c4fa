<mapper namespace="example.tables.Kites$KiteMapper">
  <sql id="columns">k.shape</sql>
  <select id="shapes" resultType="string">
    select <include refid="columns"/> from t_kite k <where><if test="true">k.shape is not null</if></where>
  </select>
</mapper>
