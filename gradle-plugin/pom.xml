<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.redlint</groupId>
    <artifactId>redlint-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <!-- The name under which Gradle looks for the plugin dev.redlint. -->
  <artifactId>dev.redlint.gradle.plugin</artifactId>
  <name>redlint Gradle plugin</name>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <!-- Not passed on, so that a company's repository is all that a build needs. -->
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-jvm-bridge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Only so that it is built first. The jar carries it as a resource. -->
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-build-engine</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.gradleplugins</groupId>
      <artifactId>gradle-api</artifactId>
      <version>8.11.1</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <!-- Gradle's API names its types. -->
      <groupId>org.codehaus.groovy</groupId>
      <artifactId>groovy</artifactId>
      <version>3.0.22</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-test-fixtures</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../build-engine/target/carried</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- It holds an old JUnit, and the tests run a real Gradle. -->
          <classpathDependencyExcludes>dev.gradleplugins:gradle-api</classpathDependencyExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
