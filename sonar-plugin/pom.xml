<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.redlint</groupId>
    <artifactId>redlint-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>redlint-sonar-plugin</artifactId>
  <name>redlint SonarQube plugin</name>
  <description>Stops Redis misuse in Java code: KEYS, missing expiries, unsafe locks and stale caches.</description>

  <properties>
    <!-- The oldest server that the plugin supports, and the last line to run on Java 17. -->
    <sonarqube.version>25.1.0.102122</sonarqube.version>
    <!-- The last release under the LGPL. Do not raise it. -->
    <sonar-java.version>8.5.0.37199</sonar-java.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-analyzer-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sonarsource.api.plugin</groupId>
      <artifactId>sonar-plugin-api</artifactId>
      <version>11.0.0.2664</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>1.7.36</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- For ProfileRegistrar alone. -->
      <groupId>org.sonarsource.java</groupId>
      <artifactId>sonar-java-plugin</artifactId>
      <version>${sonar-java.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-test-fixtures</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- SensorContextTester -->
      <groupId>org.sonarsource.sonarqube</groupId>
      <artifactId>sonar-plugin-api-impl</artifactId>
      <version>25.1.0.102122</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.19.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>redlint-sonar-plugin</finalName>
    <plugins>
      <plugin>
        <!-- Not sonar-packaging-maven-plugin, whose jars differ from build to build. -->
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or the next build would shade the shaded jar, and keep its old engine. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Plugin-Key>redlint</Plugin-Key>
              <Plugin-Name>redlint</Plugin-Name>
              <Plugin-Description>${project.description}</Plugin-Description>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Class>dev.redlint.sonar.RedlintPlugin</Plugin-Class>
              <Plugin-RequiredForLanguages>java</Plugin-RequiredForLanguages>
              <Sonar-Version>11.0</Sonar-Version>
              <Jre-Min-Version>17</Jre-Min-Version>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>newest-sonarqube</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <properties>
        <sonarqube.version>26.9.0.129388</sonarqube.version>
      </properties>
    </profile>
    <profile>
      <id>hosts</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>fetch-sonarqube</id>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <skip>${skipITs}</skip>
                  <outputDirectory>${project.build.directory}/sonarqube</outputDirectory>
                  <stripVersion>true</stripVersion>
                  <overWriteReleases>true</overWriteReleases>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.sonarsource.sonarqube</groupId>
                      <artifactId>sonar-application</artifactId>
                      <version>${sonarqube.version}</version>
                      <type>zip</type>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.sonarsource.java</groupId>
                      <artifactId>sonar-java-plugin</artifactId>
                      <version>${sonar-java.version}</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.sonarsource.scanner.cli</groupId>
                      <artifactId>sonar-scanner-cli</artifactId>
                      <version>7.3.0.5189</version>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
