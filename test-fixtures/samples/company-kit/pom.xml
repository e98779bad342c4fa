<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.acme.orders</groupId>
  <artifactId>orders</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>kit</module>
    <module>service</module>
  </modules>

  <properties>
    <kit.version>1</kit.version>
  </properties>
</project>
