<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.redlint</groupId>
    <artifactId>redlint-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>redlint-spotbugs-plugin</artifactId>
  <name>redlint SpotBugs plugin</name>

  <dependencies>
    <dependency>
      <groupId>dev.redlint</groupId>
      <artifactId>redlint-analyzer-core</artifactId>
      <version>${project.version}</version>
      <!-- It is inside the jar. -->
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.spotbugs</groupId>
      <artifactId>spotbugs</artifactId>
      <version>4.9.8</version>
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
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>descriptors</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.redlint.spotbugs.Descriptors</mainClass>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
                <argument>${project.version}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the jar that the first has shaded. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- SpotBugs loads one jar, and its own libraries win over ours unless ours have other names. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- The core's other libraries serve reports and fixes, which SpotBugs does not ask for. -->
              <artifactSet>
                <includes>
                  <include>dev.redlint:*</include>
                  <include>com.github.javaparser:*</include>
                  <include>org.luaj:*</include>
                  <include>org.snakeyaml:*</include>
                  <include>org.owasp.encoder:*</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/services/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>module-info.class</exclude>
                    <exclude>lua*.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.github.javaparser</pattern>
                  <shadedPattern>dev.redlint.shaded.javaparser</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.luaj</pattern>
                  <shadedPattern>dev.redlint.shaded.luaj</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.snakeyaml</pattern>
                  <shadedPattern>dev.redlint.shaded.snakeyaml</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.owasp</pattern>
                  <shadedPattern>dev.redlint.shaded.owasp</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>hosts</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
